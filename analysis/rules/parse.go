package rules

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"plansift/analysis/diff"
)

// FormatVersion is the newest rules file format that this release reads.
const FormatVersion = "1"

// MaxFileBytes is the limit on a rules file.
const MaxFileBytes = 1 << 20

// FileError is a mistake in a rules file.
type FileError struct {
	File    string
	Line    int // from 1; 0 if it concerns the whole file
	Message string
}

func (e *FileError) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s, line %d: %s", e.File, e.Line, e.Message)
}

// ParseTeamRules reads a team's rules file.
func ParseTeamRules(file string, data []byte) ([]*Rule, error) {
	if len(data) > MaxFileBytes {
		return nil, &FileError{File: file, Message: "a rules file may be at most 1 MB"}
	}
	parser := parser{file: file, team: true}
	return parser.parse(data)
}

// parser keeps the first mistake, so that reading need not check at every step.
type parser struct {
	file   string
	team   bool
	inEach bool
	err    *FileError
}

func (p *parser) failf(line int, format string, args ...any) {
	if p.err == nil {
		p.err = &FileError{p.file, line, fmt.Sprintf(format, args...)}
	}
}

// parse reads every document, so that files can be joined with "---".
func (p *parser) parse(data []byte) ([]*Rule, error) {
	var all []*Rule
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for documents := 0; p.err == nil; documents++ {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF) && documents > 0:
			return all, nil
		case err != nil && !errors.Is(err, io.EOF):
			return nil, p.syntaxError(err)
		case err == nil && document.Content[0].Kind == yaml.MappingNode:
			all = append(all, p.document(document.Content[0])...)
		case documents == 0 || document.Content[0].ShortTag() != "!!null":
			p.failf(max(document.Line, 1), "a rules file starts with `format_version: 1`, and then has a `rules:` list")
		}
	}
	return nil, p.err
}

func (p *parser) document(top *yaml.Node) []*Rule {
	var all []*Rule
	p.eachEntry(top, func(key, value *yaml.Node) {
		switch key.Value {
		case "format_version":
			if p.text(value) != FormatVersion {
				p.failf(key.Line, "this release reads format_version %s", FormatVersion)
			}
		case "rules":
			for _, row := range p.sequence(value) {
				all = append(all, p.rules(row, Rule{File: p.file, Team: p.team})...)
			}
		default:
			p.failf(key.Line, "a rules file has only `format_version` and `rules` at its top")
		}
	})
	return all
}

func (p *parser) syntaxError(err error) error {
	line := 0
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if _, scanErr := fmt.Sscanf(message, "line %d:", &line); scanErr == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	if strings.Contains(message, "anchor") || strings.Contains(message, "alphabetic or numeric") {
		message = "put quotes around a value that starts with *"
	}
	return &FileError{p.file, line, "not valid YAML: " + message}
}

// rules reads one row over the fields that it inherits. It stands for a rule for
// each of its defaults, or of the rows under `each`.
func (p *parser) rules(row *yaml.Node, rule Rule) []*Rule {
	rule.Line = row.Line
	var defaults, each *yaml.Node
	p.eachEntry(row, func(key, value *yaml.Node) {
		switch key.Value {
		case "defaults":
			defaults = value
		case "each":
			each = value
		default:
			p.field(&rule, key, value)
		}
	})
	if each != nil {
		if defaults != nil {
			p.failf(row.Line, "put `defaults` in the rows under `each`")
		}
		return p.variants(each, rule)
	}
	if defaults == nil {
		return []*Rule{p.compiled(rule)}
	}
	if rule.Paths != nil {
		p.failf(row.Line, "`defaults` names its own paths: leave `paths` out")
	}
	var expanded []*Rule
	p.eachEntry(defaults, func(path, value *yaml.Node) {
		rule.Paths, rule.Default = []string{path.Value}, diff.FromYAML(value)
		if rule.Default == nil {
			p.failf(value.Line, "this default is not a plain value")
		}
		expanded = append(expanded, p.compiled(rule))
	})
	return expanded
}

// variants allows one level only, so that aliases can neither loop nor nest.
func (p *parser) variants(each *yaml.Node, shared Rule) (all []*Rule) {
	if p.inEach {
		p.failf(each.Line, "a row under `each` cannot have an `each` of its own")
		return nil
	}
	p.inEach = true
	shared.Aliases, shared.Rewrites = slices.Clip(shared.Aliases), slices.Clip(shared.Rewrites)
	for _, row := range p.sequence(each) {
		all = append(all, p.rules(row, shared)...)
	}
	p.inEach = false
	return all
}

func (p *parser) field(r *Rule, key, value *yaml.Node) {
	lists := map[string]*[]string{
		"types": &r.Types, "except_types": &r.ExceptTypes, "paths": &r.Paths, "except_paths": &r.ExceptPaths,
		"change": &r.Changes, "compare": &r.Compare, "other": &r.Other, "via": &r.Via, "when": &r.When,
	}
	texts := map[string]*string{
		"separator": &r.Separator, "verdict": (*string)(&r.Verdict), "cause": (*string)(&r.Cause),
		"why": &r.Why, "fix": &r.Fix, "hcl": (*string)(&r.Snippet), "source": &r.Source,
	}
	switches := map[string]*bool{
		"whole": &r.Whole, "planned": &r.Planned, "standalone": &r.Standalone, "needs_json": &r.NeedsJSON, "legacy": &r.Legacy,
	}
	switch name := key.Value; {
	case lists[name] != nil:
		*lists[name] = p.list(value)
	case texts[name] != nil:
		*texts[name] = p.text(value)
	case switches[name] != nil:
		if *switches[name] = p.text(value) == "true"; value.ShortTag() != "!!bool" {
			p.failf(value.Line, "`%s` is true or false", name)
		}
	case name == "aliases":
		for _, group := range p.sequence(value) {
			r.Aliases = append(r.Aliases, p.list(group))
		}
	case name == "rewrite":
		p.eachEntry(value, func(from, to *yaml.Node) { r.Rewrites = append(r.Rewrites, [2]string{from.Value, p.text(to)}) })
	default:
		p.failf(key.Line, "a rule has no field `%s`", name)
	}
}

func (p *parser) compiled(r Rule) *Rule {
	if err := r.compile(); err != nil {
		p.failf(r.Line, "%v", err)
	}
	return &r
}

func (r *Rule) compile() (err error) {
	if err := r.validate(); err != nil {
		return err
	}
	if r.Verdict != Real {
		info := r.Cause.Info()
		r.Fix, r.Snippet = cmp.Or(r.Fix, info.Fix), cmp.Or(r.Snippet, info.Snippet)
	}
	for i, path := range slices.Concat(r.Paths, r.ExceptPaths) {
		segments, err := parsePath(path)
		if err != nil {
			return err
		}
		r.patterns = append(r.patterns, &pattern{rule: r, segments: segments, excludes: i >= len(r.Paths)})
	}
	if r.comparison, r.aspect, err = newComparison(r); err != nil {
		return err
	}
	for _, text := range r.When {
		parsed, err := parseCondition(text)
		if err != nil {
			return fmt.Errorf("in the condition `%s`: %w", text, err)
		}
		if parsed.stage == viaBound && r.Via == nil || parsed.stage == otherBound && r.Other == nil {
			return fmt.Errorf("the condition `%s` needs the rule to have `other` or `via`", text)
		}
		r.conditions = append(r.conditions, parsed)
	}
	return nil
}

func (r *Rule) validate() error {
	changes := []string{changeAdded, changeRemoved, changeChanged, changeUnknown, changeCreate}
	compares := r.Compare != nil || r.Aliases != nil || r.Rewrites != nil || r.Separator != "" || r.Default != nil
	switch {
	case len(r.Types) == 0:
		return errors.New("a rule needs `types`, such as aws_instance or \"aws_*\"")
	case !slices.Contains(Verdicts, r.Verdict) || r.Verdict == NeedlessReplace:
		return errors.New("a rule needs a `verdict`: noise, conflict, suspect or real")
	case strings.TrimSpace(r.Why) == "":
		return errors.New("a rule needs a reason: add `why`")
	case r.Cause.Info().Cause == "" && (r.Cause != "" || r.Verdict != Real):
		return errors.New("a rule needs a `cause` that the rule reference lists, such as injected-key")
	case slices.ContainsFunc(r.Changes, func(change string) bool { return !slices.Contains(changes, change) }):
		return fmt.Errorf("`change` is one or more of: %s", strings.Join(changes, ", "))
	case r.Verdict == Noise && slices.Contains(r.Changes, changeCreate):
		return errors.New("a create is never noise")
	case (r.Verdict == Noise || r.Verdict == Conflict) && !compares && len(r.Changes) == 0:
		return errors.New("say which changes the rule covers, with `change` (added, removed, changed), `compare` or `defaults`")
	case r.Verdict == Noise && len(r.Paths) == 0 && !compares && len(r.When) == 0:
		return errors.New("a noise rule needs `paths`")
	case r.Via != nil && r.Other == nil, r.Standalone && (r.Other == nil || r.Paths == nil):
		return errors.New("`via` and `standalone` need `other` and `paths`")
	}
	return nil
}

func (p *parser) eachEntry(node *yaml.Node, visit func(key, value *yaml.Node)) {
	if node = resolved(node); node.Kind != yaml.MappingNode {
		p.failf(node.Line, "expected `name: value` lines here")
		return
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		if seen[pair[0].Value] {
			p.failf(pair[0].Line, "`%s` is given twice", pair[0].Value)
		}
		if seen[pair[0].Value] = true; p.err == nil {
			visit(pair[0], resolved(pair[1]))
		}
	}
}

func (p *parser) sequence(node *yaml.Node) []*yaml.Node {
	if node.Kind != yaml.SequenceNode && node.ShortTag() != "!!null" {
		p.failf(node.Line, "expected a list here")
		return nil
	}
	return node.Content
}

// list takes a single value as a list of one.
func (p *parser) list(node *yaml.Node) []string {
	if node = resolved(node); node.Kind != yaml.SequenceNode {
		return []string{p.text(node)}
	}
	texts := make([]string, len(node.Content))
	for i, element := range node.Content {
		texts[i] = p.text(element)
	}
	return texts
}

func (p *parser) text(node *yaml.Node) string {
	if node = resolved(node); node.Kind != yaml.ScalarNode {
		p.failf(node.Line, "expected a single value here; put it in quotes if it has braces or a colon")
	}
	return node.Value
}

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}
