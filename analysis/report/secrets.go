package report

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

const (
	minSecretLength = 4
	// A shorter secret counts only as a word of its own, and not inside another.
	minEmbeddedLength = 6
	// A line of a secret, or a value in a secret document, is itself one from this length.
	minPartLength = 8
)

// common values are marked often, as part of something larger, and are no secret.
var common = regexp.MustCompile(`(?i)^(true|false|null|none|auto|default|enabled?|disabled?|string|https?|latest|main|master|` +
	`admin|root|user|username|password|secret|token|name|value|test|testing|prod|production|dev|development|stage|staging|` +
	`info|debug|warn|warning|error|public|private|standard|basic|terraform|localhost|postgres|postgresql|mysql|redis|` +
	`\d{1,5}|[a-z]{2}(-[a-z]+)+-\d[a-z]?|\*+)$`)

// secretSet finds copies of known secrets, in time linear in the text.
type secretSet struct {
	texts   map[string]bool
	lengths map[[minSecretLength]byte][]int // of the texts with each beginning, longest first
	wholes  map[string]bool                 // keys of marked collections
}

func (s *secretSet) addPlan(p *plan.Plan) {
	for _, secret := range p.Secrets {
		s.addValue(secret)
	}
	for _, invocation := range p.Invocations {
		s.addMarked(invocation.Config, invocation.Config)
	}
	for _, provider := range p.Providers.Members() {
		for _, argument := range provider.Value.Get("expressions").Members() {
			if isCredentialKey(argument.Key) {
				s.addValue(argument.Value.Get("constant_value"))
			}
		}
	}
	marked := map[string]*plan.Resource{}
	for _, list := range [][]*plan.Resource{p.Resources, p.Deferred, p.Outputs} {
		for _, r := range list {
			if s.addResource(r) {
				marked[r.Address] = r
			}
		}
	}
	for _, drift := range p.Drift {
		s.addResource(drift)
		if planned := marked[drift.Address]; planned != nil {
			s.addMarked(drift.Before(), planned.After())
		}
	}
}

// addResource reports whether the plan marks anything in it.
func (s *secretSet) addResource(r *plan.Resource) bool {
	if schema.Providers().HasSensitive(r.Type, r.Data) {
		attributes := schema.Providers().Of(r.Type, r.Data)
		s.addBySchema(r.Before(), attributes)
		s.addBySchema(r.After(), attributes)
	}
	if !r.Marked() {
		return false
	}
	s.addMarked(r.Before(), r.After())
	s.addMarked(r.After(), r.Before())
	return true
}

// addMarked adds what is marked in v, or at the same place in its other side.
func (s *secretSet) addMarked(v, otherSide *plan.Value) {
	switch {
	case v.Sensitive() || otherSide.Sensitive():
		s.addValue(v)
	case v.Marked() || otherSide.Marked():
		if document := v.Reprinted(); document != nil {
			s.addMarked(document, otherSide.Reprinted())
		}
		for i, m := range v.Members() {
			if v.Kind() == plan.List {
				s.addMarked(m.Value, otherSide.At(i))
			} else {
				s.addMarked(m.Value, otherSide.Get(m.Key))
			}
		}
	}
}

func (s *secretSet) addBySchema(v *plan.Value, attribute *schema.Attribute) {
	switch {
	case attribute.Has(schema.FlagSensitive):
		s.addValue(v)
	case v.Kind() == plan.List:
		for _, element := range v.Members() {
			s.addBySchema(element.Value, attribute)
		}
	default:
		for _, child := range attribute.Secretive {
			s.addBySchema(v.Get(child), attribute.Child(child))
		}
	}
}

func (s *secretSet) addValue(v *plan.Value) {
	if v.IsCollection() && v.Any((*plan.Value).IsScalar) {
		if s.wholes == nil {
			s.wholes = map[string]bool{}
		}
		s.wholes[v.Key()] = true
	}
	v.Any(func(part *plan.Value) bool {
		if part.IsScalar() {
			s.addText(part.Text())
		}
		return false
	})
}

// addText adds a secret, and the pieces of it that may turn up alone.
func (s *secretSet) addText(text string) {
	if !s.addSpellings(strings.TrimSpace(text)) {
		return
	}
	addPart := func(part string) {
		if len(part) >= minPartLength {
			s.addSpellings(part)
		}
	}
	if strings.Contains(text, "\n") {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); !strings.Contains(line, " ") || len(line) >= 4*minPartLength {
				addPart(line)
			}
		}
	}
	for _, found := range credentialSpans(text) {
		s.addSpellings(text[found.start:found.end])
	}
	if document, format := diff.Open(plan.NewString(text)); format == diff.JSON || format == diff.Base64 {
		document.Any(func(part *plan.Value) bool {
			addPart(part.Text())
			return false
		})
	}
}

// addSpellings adds a text as it is and as it is usually escaped. It reports whether it was new.
func (s *secretSet) addSpellings(text string) bool {
	if len(text) < minSecretLength || s.texts[text] || len(text) < 20 && common.MatchString(text) {
		return false
	}
	s.add(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return !isWordRune(r) && r != '-' && r != '_' && r != '.' }) {
		return true
	}
	inJSON := jsonEscaped(text)
	spellings := []string{
		inJSON, jsonEscaped(inJSON), htmlSafeJSON.Replace(inJSON), strings.ReplaceAll(text, "'", "''"),
		url.QueryEscape(text), url.PathEscape(text), url.User(text).String(),
		html.EscapeString(text), namedEntities.Replace(html.EscapeString(text)),
	}
	for _, spelling := range spellings {
		s.add(spelling)
	}
	return true
}

var (
	htmlSafeJSON  = strings.NewReplacer("<", `\u003c`, ">", `\u003e`, "&", `\u0026`) // as jsonencode() writes them
	namedEntities = strings.NewReplacer("&#34;", "&quot;", "&#39;", "&apos;")
)

func jsonEscaped(text string) string {
	literal := plan.NewString(text).JSON()
	return literal[1 : len(literal)-1]
}

func (s *secretSet) add(text string) {
	if s.texts == nil {
		s.texts, s.lengths = map[string]bool{}, map[[minSecretLength]byte][]int{}
	}
	s.texts[text] = true
	beginning := [minSecretLength]byte([]byte(text[:minSecretLength]))
	lengths := s.lengths[beginning]
	if at, found := slices.BinarySearchFunc(lengths, len(text), func(a, b int) int { return b - a }); !found {
		s.lengths[beginning] = slices.Insert(lengths, at, len(text))
	}
}

// span is a range of bytes in a text.
type span struct{ start, end int }

// find appends the longest secret that starts at each position.
func (s *secretSet) find(spans []span, text string) []span {
	if s == nil || s.texts == nil {
		return spans
	}
	for i := 0; i+minSecretLength <= len(text); i++ {
		for _, length := range s.lengths[[minSecretLength]byte{text[i], text[i+1], text[i+2], text[i+3]}] {
			end := i + length
			if end <= len(text) && s.texts[text[i:end]] && (length >= minEmbeddedLength || isWholeWord(text, i, end)) {
				spans = append(spans, span{i, end})
				break
			}
		}
	}
	return spans
}

func (s *secretSet) holdsWhole(v *plan.Value) bool {
	return s.wholes != nil && v.IsCollection() && s.wholes[v.Key()]
}

func isWholeWord(text string, start, end int) bool {
	return (start == 0 || !isWordRune(rune(text[start-1]))) && (end == len(text) || !isWordRune(rune(text[end])))
}

func isWordRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}
