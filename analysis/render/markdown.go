package render

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"plansift/analysis/report"
)

// MarkdownLimit is the most that GitHub takes in a comment. It counts characters,
// of which a report has no more than it has bytes.
const MarkdownLimit = 65536

const (
	// markdownFrame is kept for headings and notices of cuts, and for a line or two of the poster's own.
	markdownFrame = 2500
	// When the whole does not fit, no one entry or line may crowd out the others.
	markdownCutLines     = 40
	markdownCutLineBytes = 300
	markdownCutFindings  = 5
	markdownMostWarnings = 10
)

// Markdown writes the report for a pull request or a wiki, in at most MarkdownLimit bytes.
func Markdown(w io.Writer, r *report.Report) error {
	changes, noise := setNoiseApart(r)
	text, whole := (&markdown{}).document(r, changes, noise)
	if !whole {
		text, _ = (&markdown{cut: true}).document(r, changes, noise)
	}
	_, err := io.WriteString(w, text)
	return err
}

type markdown struct {
	cut bool // shorten long diffs and lines
}

func (m *markdown) document(r *report.Report, resources []*report.Resource, groups []*noiseGroup) (text string, whole bool) {
	var b strings.Builder
	m.opening(&b, r)
	problems, changes := m.problems(r), m.changes(resources)
	noise := m.noise(groups, len(r.Resources)-len(resources))
	appliedLists, driftList := outlineLists(r)
	var applied []*markdownSection
	for _, list := range appliedLists {
		applied = append(applied, m.list(list))
	}
	drift := m.list(driftList)
	drift.folded = true
	history := &markdownSection{title: "Earlier plans", folded: true}
	for _, sentence := range historySentences(r.History) {
		history.entries = append(history.entries, markdownEntry{brief: "- " + m.prose(sentence) + "\n"})
	}

	// The names of the changes are the last thing to go, and noise and drift the first.
	budget := markdownBudget(MarkdownLimit - markdownFrame - b.Len())
	whole = budget >= 0
	for _, tier := range [][]*markdownSection{append([]*markdownSection{changes, problems}, applied...), {noise, history, drift}} {
		for _, section := range tier {
			if whole = section.fitNames(&budget) && whole; section == changes && !whole {
				budget = 0
			}
		}
		for _, section := range tier {
			whole = section.fitDetail(&budget) && whole
		}
	}
	for _, section := range slices.Concat([]*markdownSection{problems, changes, noise}, applied, []*markdownSection{drift, history}) {
		section.write(&b)
	}
	return strings.TrimSuffix(b.String(), "\n"), whole
}

func (m *markdown) opening(b *strings.Builder, r *report.Report) {
	b.WriteString("## " + strings.TrimSuffix(r.Summary(), ".") + "\n\n")
	if tally := actionTally(r); tally != "" {
		b.WriteString(tally + ". ")
	}
	b.WriteString(m.prose(sourceCaption(r)) + ".\n\n")
	for i, warning := range r.Warnings {
		if m.cut && i == markdownMostWarnings {
			b.WriteString("> **Cut for length: " + report.Plural(len(r.Warnings)-i, "more warning", "more warnings") + ".**\n\n")
			break
		}
		b.WriteString("> **Warning:** " + m.prose(warning) + "\n\n")
	}
	if m.cut {
		b.WriteString("> **This report is cut to fit a comment**, where it says so. `plansift --format html` writes all of it.\n\n")
	}
}

func (m *markdown) problems(r *report.Report) *markdownSection {
	section := &markdownSection{title: "Checks and messages"}
	add := func(line, detail string) {
		section.entries = append(section.entries, markdownEntry{"- " + line + "\n", func() string {
			return line + "\n\n" + m.fence("text", strings.Split(detail, "\n"))
		}})
	}
	for _, check := range r.Checks {
		add("Check "+m.code(inUnit(check.Unit, check.Address))+": **"+check.Status+"**", strings.Join(check.Messages, "\n"))
	}
	for _, diagnostic := range r.Diagnostics {
		first, rest, _ := strings.Cut(diagnostic, "\n")
		add(m.code(first), strings.Trim(rest, "\n"))
	}
	return section
}

func (m *markdown) changes(resources []*report.Resource) *markdownSection {
	section := &markdownSection{title: "Changes"}
	seen := twins{}
	for _, r := range resources {
		name := m.name(r) + ", **" + string(r.Verdict) + "**"
		section.entries = append(section.entries, markdownEntry{"- " + name + "\n", func() string {
			if twin := seen.earlier(r); twin != nil {
				return "#### " + name + "\n\nThe same change as " + m.code(qualifiedAddress(twin)) + ".\n\n"
			}
			return "#### " + name + "\n\n" + m.body(r)
		}})
	}
	return section
}

func (m *markdown) list(list outlineList) *markdownSection {
	section := &markdownSection{title: list.title}
	for _, r := range list.resources {
		name := m.name(r)
		section.entries = append(section.entries, markdownEntry{"- " + name + "\n", func() string { return "#### " + name + "\n\n" + m.body(r) }})
	}
	if list.trivial > 0 {
		section.entries = append(section.entries, markdownEntry{brief: "- " + list.footnote() + "\n"})
	}
	return section
}

func (m *markdown) noise(groups []*noiseGroup, total int) *markdownSection {
	section := &markdownSection{title: report.Plural(total, "change is noise", "changes are noise"), folded: true}
	for _, group := range groups {
		section.entries = append(section.entries, markdownEntry{"- " + group.title() + "\n", func() string {
			var b strings.Builder
			b.WriteString("#### " + group.title() + "\n\n")
			for i, r := range group.resources {
				if m.cut && i == markdownCutLines {
					b.WriteString("- _Cut for length: " + strconv.Itoa(len(group.resources)-i) + " more._\n")
					break
				}
				b.WriteString("- " + m.code(strings.TrimSpace(qualifiedAddress(r)+"  "+group.pathsIn(r))) + "\n")
			}
			opening := "**Why:** "
			if len(group.resources) > 1 {
				opening = "**Why, in the first:** "
			}
			return b.String() + "\n" + m.finding(group.finding, opening)
		}})
	}
	return section
}

func (m *markdown) name(r *report.Resource) string {
	action := m.prose(outlineActionOf(r).word)
	if r.Destroys() {
		action = "**" + action + "**"
	}
	return m.code(qualifiedAddress(r)) + ": " + action
}

func (m *markdown) body(r *report.Resource) string {
	var b strings.Builder
	if r.Trigger != "" {
		b.WriteString("It is triggered by " + m.code(r.Trigger) + ".\n\n")
	}
	for _, note := range r.Notes() {
		b.WriteString(m.prose(note.Text) + "\n\n" + markdownFence("hcl", note.HCL))
	}
	// With no width, each change is a removed and an added line, which GitHub colours.
	var lines []string
	for _, row := range patchOf(r, 0) {
		lines = append(lines, patchMarkers[row.op]+" "+row.indent()+m.shorten(row.text.String())+row.comment())
	}
	b.WriteString(m.fence("diff", lines))
	leaders := slices.DeleteFunc(slices.Clone(r.Findings()), func(f *report.Finding) bool { return !f.Leads })
	for i, f := range leaders {
		if m.cut && i == markdownCutFindings {
			b.WriteString("_Cut for length: " + report.Plural(len(leaders)-i, "more finding", "more findings") + "._\n\n")
			break
		}
		opening := "**" + findingLabel(f) + "**"
		if f.Path != "" {
			opening += " at " + m.code(f.Path)
		}
		b.WriteString(m.finding(f, opening+": "))
	}
	if unread := r.Unread(); unread != nil {
		b.WriteString("The lines that could not be read:\n\n" + m.fence("text", unread))
	}
	return b.String()
}

func (m *markdown) finding(f *report.Finding, opening string) string {
	text := opening + markdownProse(strings.Join(append([]string{f.Why}, findingEvidence(f)...), " ")) + "\n\n"
	if f.Fix != "" {
		text += "**Fix:** " + markdownProse(f.Fix) + "\n\n"
	}
	return text + markdownFence("hcl", f.HCL)
}

func (m *markdown) fence(language string, lines []string) string {
	if m.cut && len(lines) > markdownCutLines {
		notice := "… cut for length: " + report.Plural(len(lines)-markdownCutLines, "more line", "more lines")
		lines = append(slices.Clone(lines[:markdownCutLines]), notice)
	}
	short := make([]string, len(lines))
	for i, line := range lines {
		if short[i] = line; language != "diff" { // whose remarks must outlast a long value
			short[i] = m.shorten(line)
		}
	}
	return markdownFence(language, strings.Join(short, "\n"))
}

func (m *markdown) code(text string) string  { return markdownCode(m.shorten(text)) }
func (m *markdown) prose(text string) string { return markdownProse(m.shorten(text)) }

func (m *markdown) shorten(line string) string {
	if !m.cut || len(line) <= markdownCutLineBytes {
		return line
	}
	return line[:report.RuneStart(line, markdownCutLineBytes)] + " (cut for length)"
}
