package report

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

// What stands for a secret. The last two tell that it changes, and nothing more.
const (
	hidden    = "(hidden)"
	hiddenOld = "(hidden, old)"
	hiddenNew = "(hidden, new)"
)

// redactor hides what the plan marks anywhere, and the unmarked credentials of one resource.
type redactor struct {
	marked, local *secretSet
}

// redactor learns the resource's own credentials first, so that their copies in it are hidden too.
func (r *Resource) redactor() redactor {
	if r.hide.local == nil {
		r.hide.local = new(secretSet)
		r.hide.local.addCredentials(r.judgement.Resource.Before(), 0)
		r.hide.local.addCredentials(r.judgement.Resource.After(), 0)
	}
	return r.hide
}

const maxDecodingDepth = 4

func (s *secretSet) addCredentials(v *plan.Value, depth int) {
	for _, m := range v.Members() {
		if holdsCredential(v, m.Key, m.Value) {
			s.addValue(m.Value)
		} else {
			s.addCredentials(m.Value, depth)
		}
	}
	if v.Kind() != plan.String {
		return
	}
	if document, _ := diff.Open(v); document != nil && depth < maxDecodingDepth {
		s.addCredentials(document, depth+1)
		return
	}
	for _, found := range credentialSpans(v.Text()) {
		s.addText(v.Text()[found.start:found.end])
	}
}

// hidesWhole reports whether nothing of a node's value may be shown, not even its keys.
func (h redactor) hidesWhole(n *diff.Node) bool {
	if n.Sensitive || n.Schema.Has(schema.FlagSensitive) {
		return true
	}
	if n.Role == diff.Root {
		return n.Key != "" && (holdsCredential(nil, n.Key, n.Before) || holdsCredential(nil, n.Key, n.After)) || h.isCopy(n)
	}
	return h.isCopy(n) || n.Role == diff.Entry &&
		(holdsCredential(n.Parent.Before, n.Key, n.Before) || holdsCredential(n.Parent.After, n.Key, n.After))
}

func (h redactor) isCopy(n *diff.Node) bool {
	return h.marked.holdsWhole(n.Before) || h.marked.holdsWhole(n.After)
}

// shownAncestor is the node itself, or the value around it that is hidden or shown as text.
func (r *Resource) shownAncestor(n *diff.Node) *diff.Node {
	if n.Role == diff.Root {
		return n
	}
	hide := r.redactor()
	for _, step := range append([]*diff.Node{r.tree()}, lineage(n)...) {
		opaque, known := r.opaque[step]
		if !known {
			opaque = hide.hidesWhole(step) || step.Format != "" && !hide.mayOpen(step.Format, step.Before, step.After)
			if r.opaque == nil {
				r.opaque = map[*diff.Node]bool{}
			}
			r.opaque[step] = opaque
		}
		if opaque {
			return step
		}
	}
	return n
}

// mayOpen is false if a secret spans a document's structure, or is its encoded
// form: the pieces of the opened document would then match nothing.
func (h redactor) mayOpen(format diff.Format, sides ...*plan.Value) bool {
	return !slices.ContainsFunc(sides, func(v *plan.Value) bool {
		text := v.Text()
		return slices.ContainsFunc(h.known(nil, text), func(found span) bool {
			secret := text[found.start:found.end]
			return format == diff.Base64 || strings.ContainsAny(secret, "\n{[") || strings.Contains(secret, ": ") ||
				strings.Contains(secret, `":`) || format == diff.XML && strings.Contains(secret, "<")
		})
	})
}

func (h redactor) known(spans []span, text string) []span {
	return h.local.find(h.marked.find(spans, text), text)
}

// spans finds all that must be hidden in a text, in order and without overlaps.
func (h redactor) spans(text string, depth int) []span {
	spans := append(h.known(nil, text), credentialSpans(text)...)
	if depth < maxDecodingDepth {
		spans = h.appendEncoded(spans, text, depth)
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	merged := spans[:0]
	for _, next := range spans {
		if last := len(merged) - 1; last >= 0 && next.start <= merged[last].end {
			merged[last].end = max(merged[last].end, next.end)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

const minEncodedLength = 6

var standardAlphabet = strings.NewReplacer("-", "+", "_", "/")

// appendEncoded adds each run of base64 that hides a secret.
func (h redactor) appendEncoded(spans []span, text string, depth int) []span {
	for start := 0; start < len(text); {
		end := start
		for end < len(text) && continuesBase64(text, start, end) {
			end++
		}
		if end-start >= minEncodedLength && h.encodesSecret(text[start:end], depth) {
			spans = append(spans, span{start, len(text) - len(strings.TrimLeft(text[end:], "="))})
		}
		start = end + 1
	}
	return spans
}

// continuesBase64 lets a long run go on over a line break, as encoders wrap their output.
func continuesBase64(text string, start, at int) bool {
	c := text[at]
	return isWordRune(rune(c)) || strings.IndexByte("+/-_", c) >= 0 || (c == '\n' || c == '\r') && at-start >= 60
}

// encodesSecret tries each alignment, as the run may have taken in some text before the encoding.
func (h redactor) encodesSecret(run string, depth int) bool {
	run = standardAlphabet.Replace(strings.Join(strings.Fields(run), ""))
	for offset := range 4 {
		aligned := run[min(offset, len(run)):]
		if len(aligned)%4 == 1 {
			aligned = aligned[:len(aligned)-1]
		}
		decoded, _ := diff.DecodeBase64(aligned)
		if h.known(nil, decoded) != nil || len(decoded) > minEncodedLength && diff.IsText(decoded) && len(h.spans(decoded, depth+1)) > 0 {
			return true
		}
	}
	return false
}

// text hides the secrets in one side of a change. Those that the other side lacks get the label.
func (h redactor) text(text, otherSide, label string) string {
	spans := h.spans(text, 0)
	if len(spans) == 0 {
		return text
	}
	kept := map[string]bool{}
	if label != "" {
		for _, found := range h.spans(otherSide, 0) {
			kept[otherSide[found.start:found.end]] = true
		}
	}
	return replaceSpans(text, spans, func(secret string) string {
		if label == "" || kept[secret] {
			return hidden
		}
		return label
	})
}

func replaceSpans(text string, spans []span, replacement func(string) string) string {
	var b strings.Builder
	from := 0
	for _, found := range spans {
		b.WriteString(text[from:found.start])
		b.WriteString(replacement(text[found.start:found.end]))
		from = found.end
	}
	return b.String() + text[from:]
}

// line makes any text from a plan safe to show on one line.
func (h redactor) line(text string) string { return visible(h.text(text, "", "")) }

// paragraph is as line, and keeps line breaks.
func (h redactor) paragraph(text string) string {
	return strings.Join(mapped(strings.Split(h.text(text, "", ""), "\n"), visible), "\n")
}

// address hides secrets in instance keys. The names around them come from the configuration.
func (h redactor) address(address string) string {
	if !strings.Contains(address, `["`) {
		return visible(address)
	}
	parts := plan.SplitAddress(address)
	for i, part := range parts {
		if key, isText := strings.CutPrefix(strings.TrimSuffix(part.Key, `"]`), `["`); isText {
			parts[i].Key = `["` + h.text(key, "", "") + `"]`
		}
	}
	return visible(plan.JoinAddress(parts))
}

// visible escapes what a terminal would act on, and what would hide or reorder text.
func visible(text string) string {
	invisible := func(r rune) bool { return r == utf8.RuneError || r != '\t' && !unicode.IsPrint(r) }
	if !strings.ContainsFunc(text, invisible) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if invisible(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

var stringEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\t", `\t`)

func escaped(text string) string { return visible(stringEscapes.Replace(text)) }
func quoted(text string) string  { return `"` + escaped(text) + `"` }
