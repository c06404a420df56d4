// Package render writes a report as HTML, Markdown, text or JSON.
package render

import (
	"io"

	"github.com/go-faster/jx"

	"plansift/analysis/report"
	"plansift/analysis/rules"
)

// JSON writes the report for programs.
func JSON(w io.Writer, r *report.Report) error {
	var e jx.Encoder
	e.SetIdent(1)
	text := func(name, value string) { e.Field(name, func(e *jx.Encoder) { e.Str(value) }) }
	e.ObjStart()
	e.Field("format_version", func(e *jx.Encoder) { e.Int(1) })
	e.FieldStart("counts")
	e.ObjStart()
	for _, verdict := range rules.Verdicts {
		e.Field(string(verdict), func(e *jx.Encoder) { e.Int(r.Counts[verdict]) })
	}
	e.ObjEnd()
	e.FieldStart("resources")
	e.ArrStart()
	for _, resource := range r.Resources {
		e.ObjStart()
		text("address", resource.Address)
		text("action", string(resource.Action))
		text("verdict", string(resource.Verdict))
		e.FieldStart("findings")
		e.ArrStart()
		for _, f := range resource.Findings() {
			e.ObjStart()
			text("path", f.Path)
			text("verdict", string(f.Verdict))
			text("cause", string(f.Cause))
			text("why", f.Why)
			text("fix", f.Fix)
			text("hcl", f.HCL)
			e.ObjEnd()
		}
		e.ArrEnd()
		e.ObjEnd()
	}
	e.ArrEnd()
	e.ObjEnd()
	_, err := e.WriteTo(w)
	return err
}
