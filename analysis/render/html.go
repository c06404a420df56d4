package render

import (
	"io"

	"plansift/analysis/render/html"
	"plansift/analysis/report"
)

// HTML writes the static report: one file with no script, to open or to put inside another page.
func HTML(w io.Writer, r *report.Report) error { return html.Static(w, r) }
