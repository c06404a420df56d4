package report

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// maxComparedBytes bounds the part of a value that is compared word by word.
const maxComparedBytes = 4000

var (
	standIn = regexp.MustCompile(`\(hidden(?:, old|, new)?\)`)
	token   = regexp.MustCompile(`(?s)` + standIn.String() + `|[\pL\pN]+|.`)
)

// highlight marks what differs between two texts: whole words, but in one long
// word, such as a key or a hash, only the characters.
func highlight(before, after string) (old, planned Spans) {
	prefix, suffix := commonEnds(before, after)
	if max(len(before), len(after)) <= maxComparedBytes {
		longWord := !strings.ContainsFunc(before[prefix:len(before)-suffix], isSeparator) && prefix+suffix > 2*shortDocument
		if !longWord || strings.Contains(before+after, "(hidden") {
			return highlightWords(before, after)
		}
	}
	around := func(text string) Spans {
		return Spans{{Text: text[:prefix]}, {text[prefix : len(text)-suffix], Highlight}, {Text: text[len(text)-suffix:]}}
	}
	return around(before), around(after)
}

func isSeparator(r rune) bool { return !isWordRune(r) }

func commonEnds(a, b string) (prefix, suffix int) {
	limit := min(len(a), len(b))
	for prefix < limit && a[prefix] == b[prefix] {
		prefix++
	}
	for prefix > 0 && prefix < len(a) && !utf8.RuneStart(a[prefix]) {
		prefix--
	}
	for suffix < limit-prefix && a[len(a)-1-suffix] == b[len(b)-1-suffix] {
		suffix++
	}
	for suffix > 0 && !utf8.RuneStart(a[len(a)-suffix]) {
		suffix--
	}
	return prefix, suffix
}

func highlightWords(before, after string) (old, planned Spans) {
	a, b := token.FindAllString(before, -1), token.FindAllString(after, -1)
	from := 0
	for _, edit := range append(lcs.DiffLines(a, b), lcs.Diff{Start: len(a), End: len(a)}) {
		same := Span{Text: strings.Join(a[from:edit.Start], "")}
		old = append(old, same, Span{strings.Join(a[edit.Start:edit.End], ""), Highlight})
		planned = append(planned, same, Span{strings.Join(b[edit.ReplStart:edit.ReplEnd], ""), Highlight})
		from = edit.End
	}
	return old, planned
}

// styled escapes each span, and sets off what stands for a secret.
func styled(spans Spans, escape func(string) string) Spans {
	result := Spans{}
	for _, s := range spans {
		from := 0
		if strings.Contains(s.Text, "(hidden") {
			for _, at := range standIn.FindAllStringIndex(s.Text, -1) {
				result = append(result, Span{escape(s.Text[from:at[0]]), s.Style}, Span{s.Text[at[0]:at[1]], Secret})
				from = at[1]
			}
		}
		result = append(result, Span{escape(s.Text[from:]), s.Style})
	}
	return result.joined()
}

// joined drops empty spans, and merges neighbours of one style.
func (s Spans) joined() Spans {
	result := s[:0]
	for _, next := range s {
		if last := len(result) - 1; last >= 0 && result[last].Style == next.Style {
			result[last].Text += next.Text
		} else if next.Text != "" {
			result = append(result, next)
		}
	}
	return result
}

const maxQuotedRunes = 80

// shortened cuts the middle out of a text that is quoted in a sentence.
func shortened(text string) string {
	if utf8.RuneCountInString(text) <= maxQuotedRunes {
		return text
	}
	runes := []rune(text)
	return string(runes[:maxQuotedRunes/3]) + "…" + string(runes[len(runes)-2*maxQuotedRunes/3:])
}

// RuneStart moves an offset back to the start of its character, so that a text can be cut there.
func RuneStart(text string, at int) int {
	for at > 0 && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}
