package html

import (
	"bufio"
	_ "embed"
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"plansift/analysis/report"
)

// The live page is built with the same two style sheets.
var (
	//go:embed report.css
	reportStyles string
	//go:embed diff.css
	diffStyles string
)

// aloneStyles apply only where the report is the whole page, and so cannot touch a host's.
const aloneStyles = `html:has(>body>.plansift-report:only-child){color-scheme:light dark;background:light-dark(#fff,#11151b)}` +
	`body>.plansift-report:only-child{max-width:1180px;margin:auto;--plansift-alone:block}`

// Static writes the whole report. It stands in a declarative shadow root, which
// keeps styles from crossing either way with no script.
func Static(w io.Writer, r *report.Report) error {
	v := NewView(r)
	v.static = true
	content := div("plansift static", h.ID("report"), h.Role("region"), h.Aria("label", "Plan report"),
		div("top", span("brand", g.Text("plansift")), label("origin", origin(r))),
		div("summary", v.summary()),
		g.Map(tabs, func(t tab) g.Node { return deferred(func() g.Node { return v.staticSection(t) }) }),
	)
	// A page of its own needs these, and a host page has them already.
	landmark := h.Main(h.Class("alone spoken"), h.Aria("owns", "report"), h.H1(g.Text("Plan report")))
	page := h.Doctype(h.HTML(h.Lang("en"),
		h.Meta(h.Charset("utf-8")), h.Meta(h.Name("viewport"), h.Content("width=device-width,initial-scale=1")),
		h.TitleEl(g.Text("Plan report")), h.StyleEl(g.Raw(aloneStyles)), g.Raw("\n"),
		div("plansift-report",
			h.Template(g.Attr("shadowrootmode", "open"), h.StyleEl(g.Raw(reportStyles+diffStyles)), landmark, content),
			// This shows only where the markup was inserted by a script, which leaves the template inert.
			h.P(g.Text(r.Summary()+" Reload the page to see the whole report.")),
		), g.Raw("\n"),
	))
	buffered := bufio.NewWriter(w)
	if err := page.Render(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

func (v *View) staticSection(t tab) g.Node {
	if v.sizeOf(t) == 0 {
		return nil
	}
	v.tab = t
	items, _ := v.outline()
	return g.Group{g.If(t != changesTab, h.H2(h.Class("section"), g.Text(string(t)))), div("list", g.Map(items, v.draw))}
}

// deferred builds a node only as it is written, so that a large report is never in memory whole.
func deferred(build func() g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error { return g.Group{build()}.Render(w) })
}
