package html

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"plansift/analysis/plan"
	"plansift/analysis/report"
	"plansift/analysis/rules"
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

	allRows  *bool                     // set by opening or closing all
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
		report: r, causes: r.RootCauses(), grouping: report.ByVerdict, tab: changesTab,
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
	if v.allRows != nil && !it.member && (it.group == nil || *v.allRows) {
		return *v.allRows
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

// Action is the use of a control: its data-act, its data-arg or value, and the key of the item that holds it.
type Action struct{ Verb, Arg, Item string }

// Do carries out an action. Some result in a text to copy.
func (v *View) Do(a Action) (copied string) {
	switch {
	case v.doFind(a):
		v.items = nil
	case a.Verb == "split":
		v.split = a.Arg != ""
	case a.Verb == "all":
		open := a.Arg != ""
		v.allRows, v.toggled = &open, map[string]bool{}
	case strings.HasPrefix(a.Verb, "draft-"):
		v.draft.change(a)
	default:
		if v.items == nil {
			v.items, v.matching = v.outline()
		}
		if it := find(v.items, a.Item); it != nil {
			return v.doInItem(a, it)
		}
	}
	return ""
}

func find(items []*item, key string) *item {
	for _, it := range items {
		if it.key == key {
			return it
		}
		if found := find(it.children, key); found != nil {
			return found
		}
	}
	return nil
}

// doFind carries out the actions that change which items there are.
func (v *View) doFind(a Action) bool {
	switch a.Verb {
	case "tab":
		v.tab = tab(a.Arg)
	case "group":
		v.grouping = report.Grouping(a.Arg)
	case "search":
		v.filter.Query = a.Arg
	case "verdict":
		v.tab, v.filter.Verdicts = changesTab, flipped(v.filter.Verdicts, rules.Verdict(a.Arg))
	case "action":
		v.tab, v.filter.Actions = changesTab, flipped(v.filter.Actions, plan.Action(a.Arg))
	case "type":
		v.filter.Type = a.Arg
	case "module":
		v.filter.Module = a.Arg
	case "cause":
		if i, err := strconv.Atoi(a.Arg); err == nil && i >= 0 && i < len(v.causes) {
			v.tab, v.filter = changesTab, report.Filter{Cause: v.causes[i]}
		}
	case "clear":
		v.filter = report.Filter{}
	default:
		return false
	}
	if a.Verb != "tab" {
		// A group that was closed earlier must not hide what is found now.
		for _, it := range v.items {
			delete(v.toggled, it.key)
		}
	}
	return true
}

func flipped[T comparable](set []T, member T) []T {
	if at := slices.Index(set, member); at >= 0 {
		return slices.Delete(set, at, at+1)
	}
	return append(set, member)
}

func (v *View) doInItem(a Action, it *item) (copied string) {
	switch {
	case a.Verb == "toggle":
		v.toggled[it.key] = !v.isOpen(it)
	case it.resources == nil:
	case a.Verb == "review":
		mark := v.reviewedIn(it.resources) < len(it.resources)
		for _, r := range it.resources {
			v.reviewed[r] = mark
		}
		if mark {
			v.toggled[it.key] = false
		}
	case a.Verb == "open", a.Verb == "flip":
		v.unfold(it.key, a)
	case a.Verb == "draft":
		v.draft = draft{choices: it.resources[0].RuleDrafts()}
	case a.Verb == "copy":
		if line := lineAt(it.resources[0], a.Arg); line != nil {
			return plainValue(line)
		}
	}
	return ""
}

func (v *View) unfold(key string, a Action) {
	if v.opened[key] == nil {
		v.opened[key] = map[string]int{}
	}
	v.revision[key]++
	if v.opened[key][a.Arg]++; a.Verb == "flip" {
		v.opened[key][a.Arg] %= 2
	}
}

// Reveal draws the true value of one hidden line. It changes nothing in the view,
// so that no row, copy, print or export can ever hold the value.
func (v *View) Reveal(key string, secret int) string {
	it := find(v.items, key)
	if it == nil || it.resources == nil {
		return ""
	}
	before, after, _ := it.resources[0].Reveal(secret)
	side := func(title, text string) g.Node {
		return g.If(text != "", div("side", label("caption", title), label("value", text)))
	}
	if before == after {
		return markup(div("revealed", side("Value", after)))
	}
	return markup(div("revealed", side("Before", before), side("After", after)))
}
