package render

import (
	"strconv"
	"strings"
)

// markdownEntry is something that can be written in full, named in a line, or left out.
type markdownEntry struct {
	brief string
	full  func() string // nil if the line says it all
}

type markdownSection struct {
	title   string
	folded  bool
	entries []markdownEntry

	named  int      // how many of the entries fit at all
	detail []string // the full text of the first of those
}

// markdownBudget hands out the bytes of a comment.
type markdownBudget int

func (b *markdownBudget) spend(bytes int) bool {
	if bytes > int(*b) {
		return false
	}
	*b -= markdownBudget(bytes)
	return true
}

// fitNames reports whether all of them fit.
func (s *markdownSection) fitNames(budget *markdownBudget) bool {
	for s.named < len(s.entries) && budget.spend(len(s.entries[s.named].brief)) {
		s.named++
	}
	return s.named == len(s.entries)
}

// fitDetail stops at the first entry that does not fit, so that a large plan is not drawn for nothing.
func (s *markdownSection) fitDetail(budget *markdownBudget) bool {
	for _, entry := range s.entries[:s.named] {
		text := entry.brief
		if entry.full != nil {
			text = entry.full()
		}
		if !budget.spend(len(text) - len(entry.brief)) {
			return false
		}
		s.detail = append(s.detail, text)
	}
	return true
}

func (s *markdownSection) write(b *strings.Builder) {
	switch {
	case len(s.entries) == 0:
		return
	case s.folded:
		b.WriteString("<details><summary>" + s.title + "</summary>\n\n")
	default:
		b.WriteString("### " + s.title + "\n\n")
	}
	for _, text := range s.detail {
		b.WriteString(text)
	}
	if short := s.named - len(s.detail); short > 0 {
		b.WriteString("_Cut for length: the details of these " + strconv.Itoa(short) + "._\n\n")
	}
	for _, entry := range s.entries[len(s.detail):s.named] {
		b.WriteString(entry.brief)
	}
	if !strings.HasSuffix(b.String(), "\n\n") {
		b.WriteString("\n")
	}
	if missing := len(s.entries) - s.named; missing > 0 {
		b.WriteString("**Cut for length: " + strconv.Itoa(missing) + " more, not listed.**\n\n")
	}
	if s.folded {
		b.WriteString("</details>\n\n")
	}
}
