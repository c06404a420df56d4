// Package plantext reads the text that "terraform plan" prints, however a
// terminal, a CI system or a comment has wrapped it, into the one plan model.
//
// Unwrap takes the wrappers off and sorts the lines into streams. Read finds the
// plans in one stream.
package plantext

import (
	"cmp"
	"strings"
)

// Stream is the lines that one job or unit printed, as it printed them.
type Stream struct {
	Name  string // empty if the log does not say
	Time  string // of its first line, in RFC 3339; empty if the log does not say
	Lines []string
}

// Unwrap removes colours and log prefixes, and separates units whose lines interleave.
func Unwrap(text string) []*Stream {
	u := unwrapper{byName: map[string]*Stream{}, summaries: map[string]bool{}, escape: escapeIn(text)}
	if strings.Contains(text, "\n\u00a0") || strings.Contains(text, "\n \u00a0") {
		text = withPlainSpaces(text) // even a heredoc is indented with them
	}
	separator := "\n"
	if !strings.Contains(text, separator) {
		separator = "\r"
	}
	if strings.Contains(text, commentResumes) {
		text = strings.Join(joinComments(strings.Split(text, separator)), separator)
	}
	var held logLine
	var pieces []string
	for raw := range strings.SplitSeq(text, separator) {
		next := cutRunnerPrefix(raw)
		if !next.continues && pieces != nil {
			u.add(held, strings.Join(pieces, ""))
			pieces = pieces[:0]
		}
		if len(pieces) == 0 {
			held = next
		} else {
			pieces[len(pieces)-1] = strings.TrimSuffix(pieces[len(pieces)-1], "\r")
		}
		pieces = append(pieces, next.text)
	}
	u.add(held, strings.Join(pieces, ""))
	return u.streams
}

type unwrapper struct {
	streams           []*Stream
	byName            map[string]*Stream
	escape            string
	summaries         map[string]bool // that units have printed
	hasUnprefixedPlan bool
}

func (u *unwrapper) add(from logLine, text string) {
	text = withoutSections(withoutColours(text, u.escape))
	unit, text, isOutput := cutUnitPrefix(text)
	if !isOutput {
		return
	}
	if summary := summaryIn(text); summary != "" && unit != "" {
		u.summaries[summary] = true
	} else if u.summaries[summary] && !u.hasUnprefixedPlan {
		return // a comment repeats it, without the unit's prefix
	}
	u.hasUnprefixedPlan = u.hasUnprefixedPlan || unit == "" && isActionsHeading(text)
	name := cmp.Or(unit, from.job)
	if unit != "" && from.job != "" {
		name = from.job + " " + unit
	}
	stream := u.byName[name]
	if stream == nil {
		stream = &Stream{Name: name}
		u.byName[name], u.streams = stream, append(u.streams, stream)
	}
	stream.Time = cmp.Or(stream.Time, from.time)
	// A structured log's message may hold several lines.
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		if line, kept := withoutDirective(line); kept {
			stream.Lines = append(stream.Lines, line)
		}
	}
}

// escapeIn finds what became of the escape character, which copying often
// replaces or drops. The sign is the doubled reset that follows each marker.
func escapeIn(text string) string {
	if !strings.Contains(text, "\x1b[") && strings.Contains(text, "[0m") {
		for _, escape := range []string{"^[", "\ufffd", "←", "␛", ""} {
			if strings.Contains(text, escape+"[0m"+escape+"[0m") {
				return escape + "["
			}
		}
	}
	return "\x1b["
}

func withoutColours(text, escape string) string {
	if !strings.Contains(text, escape) {
		return text
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		before, rest, found := strings.Cut(text, escape)
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		end := 0
		for end < len(rest) && (isDigit(rest[end]) || rest[end] == ';' || rest[end] == '?') {
			end++
		}
		// Without its escape character, only a colour can be told from text in brackets.
		if end < len(rest) && (rest[end] == 'm' && end > 0 || escape != "[" && isLetter(rest[end])) {
			text = rest[end+1:]
		} else {
			plain.WriteString(escape)
			text = rest
		}
	}
}

// withoutSections removes GitLab's folding marks, each of which ends in a carriage return.
func withoutSections(text string) string {
	for strings.HasPrefix(text, "section_start:") || strings.HasPrefix(text, "section_end:") {
		_, text, _ = strings.Cut(text, "\r")
	}
	return text
}

// titleMark starts a line that we made, which names the plan that follows.
const titleMark = "\x00title "

// withoutDirective drops the lines that speak to a CI runner. Some of them repeat the plan.
func withoutDirective(line string) (string, bool) {
	if line == "" || line[0] != '#' && line[0] != ':' && line[0] != '[' {
		return line, true
	}
	for _, prefix := range []string{"##[error]", "##[warning]"} {
		if message, found := strings.CutPrefix(line, prefix); found {
			return message, true
		}
	}
	for _, prefix := range []string{"##[section]Starting: ", "##[group]", "::group::"} {
		if title, found := strings.CutPrefix(line, prefix); found && !strings.HasPrefix(title, "Run ") {
			return titleMark + title, true
		}
	}
	return line, !hasAnyPrefix(line, "##[", "##vso[", "::", "[command]")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
