package html

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"plansift/analysis/report"
)

// View is a report as one reader has it: filtered, grouped, opened and marked.
// The live page shows its Screen, asks for the Rows near the viewport, and passes
// what the reader does to Do.
type View struct {
	report         *report.Report
	causes         []*report.RootCause
	static         bool
	types, modules []string // to filter by

	tab      tab
	filter   report.Filter
	grouping report.Grouping
	split    bool
	reviewed map[*report.Resource]bool

	allOpen  map[tab]bool              // set by opening or closing all
	toggled  map[string]bool           // by item
	opened   map[string]map[string]int // by item, how often each fold in its diff was opened
	revision map[string]int            // by item, raised when its diff must be drawn again
	draft    draft

	items    []*item // nil if they must be worked out again
	matching int
	listed   map[string]*item // by the ids of the last Screen
}

// NewView shows a report as it first appears.
func NewView(r *report.Report) *View {
	v := &View{
		report: r, causes: r.RootCauses(), grouping: report.ByVerdict, tab: changesTab, allOpen: map[tab]bool{},
		reviewed: map[*report.Resource]bool{}, toggled: map[string]bool{}, opened: map[string]map[string]int{}, revision: map[string]int{},
	}
	if first := slices.IndexFunc(tabs, func(t tab) bool { return v.sizeOf(t) > 0 }); first >= 0 {
		v.tab = tabs[first]
	}
	return v
}

// Screen is all of the page but the content of its list.
type Screen struct {
	Regions map[string]string // HTML, by the name of its place
	// Items has an id for each entry of the list: its key, a tab, and a stamp that changes whenever
	// its HTML does. The id of an entry that is taller than one line ends in a plus.
	Items  []string
	Fresh  bool // these are other entries than before, to be read from the top
	Query  string
	Status string // for screen readers
}

// Screen draws the view as it now is.
func (v *View) Screen() Screen {
	fresh := v.items == nil
	if fresh {
		v.items, v.matching = v.outline()
	}
	screen := Screen{Fresh: fresh, Query: v.filter.Query, Status: v.status()}
	v.listed = map[string]*item{}
	var list func([]*item)
	list = func(items []*item) {
		for _, it := range items {
			id := it.key + "\t" + v.stamp(it)
			v.listed[id], screen.Items = it, append(screen.Items, id)
			if v.isOpen(it) {
				list(it.children)
			}
		}
	}
	list(v.items)
	screen.Regions = map[string]string{
		"origin": markup(g.Text(origin(v.report))), "summary": markup(v.summary()), "tabs": markup(v.tabBar()), "progress": markup(v.reviewProgress()),
		"filters": markup(v.filters()), "layout": markup(v.layoutControls()), "status": markup(v.filterStatus()), "draft": markup(v.draftForm()),
	}
	return screen
}

func (v *View) stamp(it *item) string {
	bit := func(set bool) string {
		if set {
			return "1"
		}
		return "0"
	}
	switch {
	case it.fixed != nil:
		return "+"
	case it.group != nil:
		return bit(v.isOpen(it)) + strconv.Itoa(it.group.Size) + it.group.Hint
	}
	stamp := bit(it.member) + bit(v.reviewedIn(it.resources) == len(it.resources)) + strconv.Itoa(len(it.resources))
	if v.isOpen(it) {
		stamp += " " + bit(v.split) + strconv.Itoa(v.revision[it.key]) + "+"
	}
	return stamp
}

// Row draws an entry of the last Screen. It is empty for an id that is out of date.
func (v *View) Row(id string) (html string) {
	it := v.listed[id]
	if it == nil {
		return ""
	}
	defer func() {
		// What the panic says is left out, as it may quote a secret.
		if recover() != nil {
			html = markup(para("warning", g.Map(it.resources, address), g.Text(" plansift failed while drawing this. Read it in the plan itself, and please report this.")))
		}
	}()
	return markup(v.draw(it))
}

func (v *View) isOpen(it *item) bool {
	if open, set := v.toggled[it.key]; set {
		return open
	}
	if open, set := v.allOpen[v.tab]; set && !it.member && (it.group == nil || open) {
		return open
	}
	return it.openFirst
}

func (v *View) reviewedIn(resources []*report.Resource) (count int) {
	if len(v.reviewed) == 0 {
		return 0
	}
	for _, r := range resources {
		if v.reviewed[r] {
			count++
		}
	}
	return count
}
