package html

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"plansift/analysis/plan"
	"plansift/analysis/report"
	"plansift/analysis/rules"
)

// A diff is drawn in pieces, so that a huge one opens as quickly as any other.
const (
	firstLines   = 120 // of a change
	previewLines = 16  // of an object that comes or goes whole
	textContext  = 2   // unchanged lines kept around a change in a text
)

// drawing is the writing of one resource's diff. A line is known by its place:
// the indexes that lead to it, such as "3.0.12".
type drawing struct {
	*View
	resource *report.Resource
	opened   map[string]int
	out      g.Group
	budget   int // lines that may still be drawn
	left     int // changed lines that were not
	whole    bool
	shown    map[*report.Finding]bool
}

func (v *View) diff(it *item, r *report.Resource) g.Node {
	lines := r.Lines()
	d := &drawing{View: v, resource: r, opened: v.opened[it.key], shown: map[*report.Finding]bool{}, budget: firstLines}
	if d.whole = r.Action != plan.Update && r.Action != plan.Replace; d.whole {
		d.budget = previewLines
	}
	if more := d.opened[morePlace]; more > 0 {
		d.budget = firstLines << (2 * min(more, 10))
	}
	if v.static {
		d.budget = -1
	}
	d.findings(r.Findings(), func(f *report.Finding) bool { return f.Path == "" })
	d.members(lines, report.Object, "", 0)
	if d.left > 0 {
		d.out = append(d.out, button("fold more", act("open", morePlace), g.Text("Show more: "+report.Plural(d.left, "line", "lines")+" to go")))
	}
	d.findings(r.Findings(), func(*report.Finding) bool { return true })
	if d.out == nil {
		return nil
	}
	if v.split {
		return div("diff split", d.out)
	}
	return div("diff", d.out)
}

const morePlace = "more"

// lineAt finds a line by its place, or returns nil.
func lineAt(r *report.Resource, place string) *report.Line {
	line := &report.Line{Children: r.Lines()}
	for step := range strings.SplitSeq(strings.TrimPrefix(place, "."), ".") {
		i, err := strconv.Atoi(step)
		if err != nil || i < 0 || i >= len(line.Children) {
			return nil
		}
		line = line.Children[i]
	}
	return line
}

func childPlace(place string, i int) string { return place + "." + strconv.Itoa(i) }

func (d *drawing) findings(all []*report.Finding, wanted func(*report.Finding) bool) {
	for _, f := range all {
		if f.Leads && !d.shown[f] && wanted(f) {
			d.shown[f] = true
			d.out = append(d.out, d.finding(d.resource, f))
		}
	}
}

// members draws what changes, and folds the rest: in an object all at its end,
// and in a list or a text where it stands.
func (d *drawing) members(lines []*report.Line, shape report.Shape, place string, depth int) {
	var folded []int
	flush := func() {
		if folded != nil {
			d.fold(lines, folded, place, depth)
		}
		folded = nil
	}
	for i, line := range lines {
		if isContext(lines, i, shape) {
			folded = append(folded, i)
			continue
		}
		if shape != report.Object {
			flush()
		}
		d.line(line, childPlace(place, i), depth, d.members)
	}
	flush()
}

// all draws lines with nothing folded.
func (d *drawing) all(lines []*report.Line, _ report.Shape, place string, depth int) {
	for i, line := range lines {
		d.line(line, childPlace(place, i), depth, d.all)
	}
}

func isContext(lines []*report.Line, i int, shape report.Shape) bool {
	line := lines[i]
	switch {
	case line.Findings != nil || line.Forces || line.Moved:
		return false
	case shape == report.Text:
		near := lines[max(0, i-textContext):min(len(lines), i+textContext+1)]
		return !slices.ContainsFunc(near, func(other *report.Line) bool { return other.Op != report.Same })
	case line.Op == report.Same || line.Effect:
		return true
	case shape != report.Object:
		return false
	}
	return saysNothing(line) || repeatsSibling(line, lines)
}

// saysNothing is true of the empty and unknown attributes of something that comes or goes whole.
func saysNothing(line *report.Line) bool {
	value := slices.Concat(line.Before, line.After)
	return line.Op != report.Changed && line.Verdict == "" && line.Children == nil && len(value) == 1 &&
		(value[0].Style == report.Placeholder && value[0].Text != "(sensitive value)" || value[0].Text == `""`)
}

// repeatsSibling is true of tags_all, where it changes just as tags does.
func repeatsSibling(line *report.Line, siblings []*report.Line) bool {
	original := rules.MirrorOf(line.Label)
	if original == "" || line.Children == nil {
		return false
	}
	changes := func(parent *report.Line) (all []string) {
		for _, l := range parent.Children {
			if l.Op != report.Same {
				all = append(all, l.Label, l.Before.String(), l.After.String(), string(l.Verdict))
			}
		}
		return append(all, parent.After.String())
	}
	at := slices.IndexFunc(siblings, func(other *report.Line) bool { return other.Label == original })
	return at >= 0 && slices.Equal(changes(line), changes(siblings[at]))
}

func (d *drawing) fold(lines []*report.Line, folded []int, place string, depth int) {
	content := func() {
		for _, i := range folded {
			d.line(lines[i], childPlace(place, i), depth, d.all)
		}
	}
	key := "context" + childPlace(place, folded[0])
	caption := g.Group{indent(depth), glyph("dots", "⋯ "), g.Text(d.foldCaption(lines, folded))}
	switch {
	case d.static:
		d.out = append(d.out, h.Details(h.Summary(h.Class("fold"), caption), d.apart(content)))
	case d.budget == 0:
	default:
		d.out = append(d.out, button("fold", act("flip", key), state("expanded", d.opened[key] > 0), caption))
		if d.opened[key] > 0 {
			d.budget += min(len(folded), firstLines) // context that was asked for must not push the changes out
			content()
		}
	}
}

// apart returns what a function draws, instead of adding it to the diff.
func (d *drawing) apart(draw func()) g.Node {
	outer := d.out
	d.out = nil
	draw()
	inner := d.out
	d.out = outer
	return inner
}

func (d *drawing) foldCaption(lines []*report.Line, folded []int) string {
	var same, computed, blank int
	for _, i := range folded {
		switch line := lines[i]; {
		case line.Op == report.Same:
			same++
		case saysNothing(line) && !line.Effect:
			blank++
		default:
			computed++
		}
	}
	var parts []string
	for i, count := range []int{same, computed, blank} {
		if count > 0 {
			parts = append(parts, report.Count(count)+[]string{" unchanged", " set by the provider", " empty or not known yet"}[i])
		}
	}
	return strings.Join(parts, ", ")
}

type drawMembers func(lines []*report.Line, shape report.Shape, place string, depth int)

func (d *drawing) line(line *report.Line, place string, depth int, members drawMembers) {
	if d.budget == 0 {
		line.Walk(func(l *report.Line) {
			if l.Op != report.Same || line.Op == report.Same {
				d.left++
			}
		})
		return
	}
	d.budget--
	d.out = append(d.out, d.lineRows(line, place, depth))
	d.raw(line, place)
	body := line
	if only := soleBlock(line); only != nil {
		body, place = only, childPlace(place, 0)
	}
	members(body.Children, body.Shape, place, depth+1)
	d.findings(slices.Concat(line.Findings, body.Findings), func(*report.Finding) bool { return true })
}

// soleBlock is the one element of a list, if it needs no line of its own.
func soleBlock(line *report.Line) *report.Line {
	if line.Shape != report.List || len(line.Children) != 1 {
		return nil
	}
	only := line.Children[0]
	if only.Shape != report.Object || only.Op != line.Op || only.Label != "" || only.Forces || only.Remark != "" || only.After != nil || only.Format != "" {
		return nil
	}
	return only
}

// raw shows a document as its text, once asked to.
func (d *drawing) raw(line *report.Line, place string) {
	if line.Raw == nil || d.opened["raw"+place] == 0 {
		return
	}
	side := func(title, text string) g.Node {
		return g.If(text != "", div("snippet", span("caption", g.Text(title)), h.Pre(d.value(report.Spans{{Text: text}}, "raw"+title+place))))
	}
	d.out = append(d.out, div("raw", side("Before", line.Raw.Before), side("After", line.Raw.After)))
}
