package analysis_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"go.yaml.in/yaml/v3"

	"plansift/analysis/plan"
)

type (
	fields = map[string]any
	items  = []any
)

// planted is plan JSON in the making.
type planted fields

func newPlanted() planted {
	return planted{"format_version": "1.2", "planned_values": fields{}}
}

func (p planted) json(t *testing.T) []byte {
	t.Helper()
	data, err := json.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (p planted) add(section string, entry fields) {
	entries, _ := p[section].(items)
	p[section] = append(entries, entry)
}

func (p planted) set(value any, path ...string) {
	at := fields(p)
	for _, key := range path[:len(path)-1] {
		if at[key] == nil {
			at[key] = fields{}
		}
		at = at[key].(fields)
	}
	at[path[len(path)-1]] = value
}

func plantedChange(address, action string, change fields) fields {
	change["actions"] = strings.Split(action, ",")
	r := plan.NewResource(address)
	return fields{"address": address, "module_address": r.Module, "mode": "managed", "type": r.Type, "name": r.Name, "change": change}
}

func markedUpdate(secret string) fields {
	return plantedChange("some_thing.source", "update", fields{
		"before": fields{"word": secret}, "after": fields{"word": "x"}, "before_sensitive": fields{"word": true},
	})
}

// markings are the places where a plan says that a value is secret.
var markings = []struct {
	name  string
	plant func(p planted, secret string)
}{
	{"a change", func(p planted, s string) { p.add("resource_changes", markedUpdate(s)) }},
	{"drift", func(p planted, s string) { p.add("resource_drift", markedUpdate(s)) }},
	{"a deferral", func(p planted, s string) { p.add("deferred_changes", fields{"resource_change": markedUpdate(s)}) }},
	{"the other side", func(p planted, s string) {
		p.add("resource_changes", plantedChange("some_thing.source", "update", fields{
			"before": fields{"list": items{fields{"word": s}}}, "after": fields{"list": items{fields{}}},
			"after_unknown": fields{"list": items{fields{"word": true}}}, "after_sensitive": fields{"list": items{fields{"word": true}}},
		}))
	}},
	{"an unchanged block", func(p planted, s string) {
		values, mask := fields{"block": items{fields{"words": items{s}}}}, fields{"block": true}
		p.add("resource_changes", plantedChange("some_thing.source", "no-op", fields{
			"before": values, "after": values, "before_sensitive": mask, "after_sensitive": mask,
		}))
	}},
	{"a provider's schema", func(p planted, s string) {
		p.add("resource_changes", plantedChange("aws_ssm_parameter.source", "create", fields{"after": fields{"value": s}}))
	}},
	{"an output", func(p planted, s string) {
		p.set(fields{"actions": items{"create"}, "after": s, "after_sensitive": true}, "output_changes", "source")
	}},
	{"planned outputs", func(p planted, s string) {
		p.set(fields{"actions": items{"create"}, "after": s}, "output_changes", "source")
		p.set(fields{"value": s, "sensitive": true}, "planned_values", "outputs", "source")
	}},
	{"the state's outputs", func(p planted, s string) {
		p.set(fields{"value": s, "sensitive": true}, "prior_state", "values", "outputs", "source")
	}},
	{"a data source in the state", func(p planted, s string) {
		source := fields{"address": "module.m.data.some_thing.source", "values": fields{"word": s}, "sensitive_values": fields{"word": true}}
		p.set(items{fields{"resources": items{source}}}, "prior_state", "values", "root_module", "child_modules")
	}},
	{"an action", func(p planted, s string) {
		p.add("action_invocations", fields{"address": "action.run.source", "config_values": fields{"word": s}, "config_sensitive": fields{"word": true}})
	}},
	{"a variable", func(p planted, s string) {
		p.set(fields{"value": fields{"word": s}}, "variables", "source")
		p.set(fields{"sensitive": true}, "configuration", "root_module", "variables", "source")
	}},
	{"an ephemeral variable's default", func(p planted, s string) {
		p.set(fields{"ephemeral": true, "default": s}, "configuration", "root_module", "variables", "source")
	}},
	{"a module's input", func(p planted, s string) {
		p.set(fields{
			"expressions": fields{"source": fields{"constant_value": s}}, "module": fields{"variables": fields{"source": fields{"sensitive": true}}},
		}, "configuration", "root_module", "module_calls", "m")
	}},
	{"a provider's credentials", func(p planted, s string) {
		p.set(items{fields{"password": fields{"constant_value": s}}}, "configuration", "provider_config", "helm", "expressions", "kubernetes")
	}},
}

// plantCopies puts a text everywhere that nothing marks, and returns some of the addresses that then show.
func (p planted) plantCopies(text, other string) (addresses []string) {
	values := func(text string) fields {
		return fields{"word": text, "list": items{"first", text}, "block": items{fields{"name": text, "size": 1}}, "tags": fields{text: "x", "note": text}}
	}
	update := func(before, after string) fields {
		change := fields{"before": values(before), "after": values(after)}
		change["before"].(fields)["steady"], change["after"].(fields)["steady"] = text, text
		return change
	}
	add := func(address, action string, change fields) {
		p.add("resource_changes", plantedChange(address, action, change))
		addresses = append(addresses, address)
	}
	for _, kind := range []string{"some_thing", "quoted_thing", "ignored_thing", "templated_thing"} {
		add(kind+".gains", "update", update(other, text))
		add(kind+".loses", "update", update(text, other))
		add(kind+".edits", "update", update(text, text+"\n"))
	}
	add("some_thing.created", "create", fields{"after": values(text), "after_identity": fields{"id": text}})
	add("some_thing.deleted", "delete", fields{"before": values(text), "before_identity": fields{"id": text}})
	add("quoted_thing.retyped", "delete,create", fields{"before": fields{"word": text}, "after": fields{"word": items{text}}, "replace_paths": items{items{"word"}}})
	add("quoted_thing.unknown", "update", fields{"before": values(text), "after": fields{}, "after_unknown": fields{"word": true, "block": true}})
	add("some_thing.imported", "no-op", fields{"importing": fields{"id": text, "identity": fields{"id": text}}, "generated_config": text})

	key := "[" + plan.QuoteHCL(text) + "]"
	moved := plantedChange("module.m"+key+".some_thing.keyed"+key, "update", update(other, text))
	moved["previous_address"] = "some_thing.old" + key
	p.add("resource_changes", moved)
	p.add("resource_changes", plantedChange("some_thing.renamed"+key, "create", fields{"after": values(text)}))
	p.add("resource_drift", plantedChange("some_thing.gains", "update", update(text, other)))
	p.add("deferred_changes", fields{"reason": "unknown", "resource_change": plantedChange("some_thing.later"+key, "create", fields{"after": values(text)})})
	p.add("action_invocations", fields{
		"address": "action.run.copy" + key, "config_values": values(text),
		"lifecycle_action_trigger": fields{"triggering_resource_address": "some_thing.keyed" + key},
	})
	p.add("checks", fields{
		"address": fields{"to_display": "module.m" + key + ".check.c"}, "status": "fail",
		"instances": items{fields{"problems": items{fields{"message": "It was " + text + " again"}}}},
	})
	p.set(fields{"actions": items{"update"}, "before": other, "after": text}, "output_changes", "copy")
	p.set(fields{"value": text}, "variables", "copy")
	p.set(fields{"source": "https://user:" + text + "@example.com/m"}, "configuration", "root_module", "module_calls", "copy")
	p.set(items{fields{
		"address": "some_thing.gains", "expressions": fields{"word": fields{"constant_value": text}},
		"provisioners": items{fields{"expressions": fields{"command": fields{"constant_value": text}}}},
	}}, "configuration", "root_module", "resources")
	return addresses
}

func inJSON(text string) string {
	data, _ := json.Marshal(fields{"settings": items{fields{"word": "say " + text}}, "padding": strings.Repeat("x", 30)})
	return string(data)
}

func inASCIIJSON(text string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(inJSON(text))) {
		switch {
		case unit > '~':
			fmt.Fprintf(&b, `\u%04X`, unit)
		case unit == '/':
			b.WriteString(`\/`)
		default:
			b.WriteRune(rune(unit))
		}
	}
	return b.String()
}

func inYAML(text string) string {
	data, _ := yaml.Marshal(fields{"settings": fields{"word": text}, "size": 1})
	return string(data)
}

func inXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text))
	return `<settings word="` + escaped.String() + "\">\n  <word>" + escaped.String() + "</word>\n</settings>"
}

func inScript(text string) string {
	return "#!/bin/sh\nset -e\necho '" + strings.ReplaceAll(text, "'", `'\''`) + "'\nexit 0\n"
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func gzipped(text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return b.String()
}

func indented(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }

func inLinesOf64(text string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), 64) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// wrappings are what a configuration or a provider does to a value as it copies it.
var wrappings = []struct {
	name string
	wrap func(string) string
}{
	{"itself", func(s string) string { return s }},
	{"a longer string", func(s string) string { return "before" + s + "after" }},
	{"a URL", func(s string) string { return "https://example.com/" + url.PathEscape(s) + "?q=" + url.QueryEscape(s) }},
	{"a script", inScript},
	{"an indented block", func(s string) string { return "#cloud-config\ncontent: |\n" + indented(s) + "\n" }},
	{"JSON", inJSON},
	{"JSON in ASCII", inASCIIJSON},
	{"JSON in JSON", func(s string) string { return inJSON(inJSON(s)) }},
	{"JSON, unescaped", func(s string) string { return `{"word": "` + s + `", "padding": "` + strings.Repeat("x", 30) + `"}` }},
	{"JSON in a script", func(s string) string { return "#!/bin/sh\ncat <<END\n" + inASCIIJSON(s) + "\nEND\n" }},
	{"YAML", inYAML},
	{"YAML, unescaped", func(s string) string { return "size: 1\nword: " + s + "\n" }},
	{"YAML in JSON", func(s string) string { return inJSON(inYAML(s)) }},
	{"XML", inXML},
	{"base64", inBase64},
	{"base64 for URLs", func(s string) string { return "files/" + base64.RawURLEncoding.EncodeToString([]byte("user:"+s)) }},
	{"base64 of JSON, in a script", func(s string) string { return inScript(inBase64(inJSON(s))) }},
	{"base64 of base64", func(s string) string { return inBase64(inScript(inBase64(s))) }},
	{"wrapped base64", func(s string) string {
		return "content: |\n" + indented(inLinesOf64(inBase64(inScript(s)))) + "\nsize: 1\n"
	}},
	{"base64 of UTF-16", func(s string) string { return "powershell -EncodedCommand " + inBase64(inUTF16("echo "+s)) }},
	{"gzip", func(s string) string { return inBase64(gzipped(inScript(s))) }},
	{"gzip in YAML", func(s string) string { return inYAML(inBase64(gzipped(inJSON(s)))) }},
}
