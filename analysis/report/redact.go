package report

import (
	"cmp"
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

// redactor hides what the plan marks anywhere, and the unmarked secrets of one resource.
type redactor struct {
	marked, local *secretSet
	echoes        map[*plan.Value]bool // see eachEcho
}

// maxDecodingDepth bounds documents inside documents.
const maxDecodingDepth = 4

// redactor learns the resource's own secrets first, so that their copies in it are hidden too.
func (r *Resource) redactor() redactor {
	if r.hide.local != nil {
		return r.hide
	}
	source := r.judgement.Resource
	h := redactor{marked: r.hide.marked, local: new(secretSet)}
	h.local.addCredentials(source.Before(), 0)
	for _, m := range source.After().Members() {
		if !plan.Equal(m.Value, source.Before().Get(m.Key)) {
			h.local.addEntry(source.After(), m, 0)
		}
	}
	if !source.After().IsCollection() {
		h.local.addCredentials(source.After(), 0)
	}
	eachEcho(source, func(echo *plan.Value, _ bool) {
		if h.echoes == nil {
			h.echoes = map[*plan.Value]bool{}
		}
		h.echoes[echo] = true
	})
	if !h.marked.isEmpty() && !source.Before().IsNull() && !source.After().IsNull() {
		r.tree().Walk(func(n *diff.Node) bool {
			if n.Op == Changed && !n.Sensitive && n.Children == nil {
				h.addCounterpart(n.Before.Text(), n.After.Text())
				h.addCounterpart(n.After.Text(), n.Before.Text())
			}
			return true
		})
	}
	r.hide = h
	return h
}

// addCounterpart adds what stands in a text where its other side has a marked
// secret: the same secret before or after it was changed, which nothing may mark.
func (h redactor) addCounterpart(text, otherSide string) {
	for _, found := range merged(h.marked.find(nil, otherSide)) {
		if rest, same := strings.CutPrefix(text, otherSide[:found.start]); same {
			if counterpart, same := strings.CutSuffix(rest, otherSide[found.end:]); same && !strings.Contains(counterpart, otherSide[found.start:found.end]) {
				h.local.addText(counterpart)
			}
		}
	}
}

// hidesWhole reports whether nothing of a node's value may be shown, not even its keys.
func (h redactor) hidesWhole(n *diff.Node) bool {
	if n.Sensitive || n.Schema.Has(schema.FlagSensitive) || h.echoes[n.Before] || h.echoes[n.After] {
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
			opaque = hide.hidesWhole(step) || step.Format != "" && !hide.mayOpen(step.Before, step.After)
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

// mayOpen is false if opening a document would break up a secret, which then
// would match nothing: one that spans its structure, or is its encoded form.
func (h redactor) mayOpen(sides ...*plan.Value) bool {
	for _, v := range sides {
		spans := h.eachReading(v.Text(), escapeBudget, h.known)
		if spans == nil {
			continue
		}
		missing := map[string]int{}
		for _, found := range distinct(spans) {
			missing[found.secret]++
		}
		search := func(text string) {
			for _, found := range distinct(h.eachReading(text, escapeBudget, h.known)) {
				missing[found.secret]--
			}
		}
		document, _ := diff.Open(v)
		document.Any(func(part *plan.Value) bool {
			search(part.Text())
			for _, m := range part.Members() {
				search(m.Key)
			}
			return false
		})
		if slices.ContainsFunc(spans, func(found span) bool { return missing[found.secret] > 0 }) {
			return false
		}
	}
	return true
}

func (h redactor) known(text string) []span {
	return h.local.find(h.marked.find(nil, text), text)
}

// spans finds all that must be hidden in a text, in order and without overlaps.
func (h redactor) spans(text string, depth int) []span {
	if len(text) < minSecretLength {
		return nil
	}
	if depth > 0 {
		return h.search(text, depth)
	}
	// Keys and most values recur, and a resource with no secret of its own can share what was found.
	owner := h.local
	if owner.isEmpty() {
		owner = h.marked
	}
	spans, searched := owner.searched[text]
	if !searched {
		if owner.searched == nil || len(owner.searched) >= maxRemembered {
			owner.searched = map[string][]span{}
		}
		spans = h.search(text, depth)
		owner.searched[text] = spans
	}
	return spans
}

const maxRemembered = 1 << 14

func (h redactor) search(text string, depth int) []span {
	spans := h.eachReading(text, escapeBudget, func(reading string) []span {
		if depth >= maxDecodingDepth {
			return h.known(reading)
		}
		return h.appendEncoded(h.known(reading), reading, len(reading) != len(text), depth)
	})
	return merged(append(spans, credentialSpans(text)...))
}

func sortSpans(spans []span) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Or(a.start-b.start, strings.Compare(a.secret, b.secret)) })
}

// distinct drops what was found again in another reading of the text.
func distinct(spans []span) []span {
	sortSpans(spans)
	return slices.CompactFunc(slices.Clone(spans), func(a, b span) bool { return a.start == b.start && a.secret == b.secret })
}

func merged(spans []span) []span {
	sortSpans(spans)
	joined := spans[:0]
	for _, next := range spans {
		if last := len(joined) - 1; last >= 0 && next.start <= joined[last].end {
			joined[last].end = max(joined[last].end, next.end)
		} else {
			joined = append(joined, next)
		}
	}
	return joined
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
	parts, concealed := plan.SplitAddress(address), false
	for i, part := range parts {
		if key, isText := strings.CutPrefix(strings.TrimSuffix(part.Key, `"]`), `["`); isText && len(h.spans(key, 0)) > 0 {
			parts[i].Key, concealed = `["`+h.text(key, "", "")+`"]`, true
		}
	}
	if concealed {
		address = plan.JoinAddress(parts)
	}
	return visible(address)
}

// visible escapes what a terminal would act on, and what would hide or reorder text.
func visible(text string) string {
	invisible := func(r rune) bool { return r == utf8.RuneError || r != '\t' && !unicode.IsPrint(r) }
	plain := 0
	for plain < len(text) && ' ' <= text[plain] && text[plain] <= '~' {
		plain++
	}
	if plain == len(text) || !strings.ContainsFunc(text[plain:], invisible) {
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
