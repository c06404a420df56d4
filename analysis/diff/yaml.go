package diff

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"plansift/analysis/plan"
)

// OpenYAML parses YAML, several documents as a list. Scalars keep their spelling,
// as readers disagree on 1.10, 010 and no. It returns nil for anything else.
func OpenYAML(text string) *plan.Value {
	if len(text) > maxParsedBytes || nestsTooDeep(text) || indentsTooDeep(text) {
		return nil
	}
	// Aliases may repeat a little, but not multiply the document.
	converter := yamlConverter{budget: 2*len(text) + 1000}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var documents []*plan.Value
	for {
		var node yaml.Node
		err := decoder.Decode(&node)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil
		}
		documents = append(documents, converter.convert(node.Content[0], 0))
	}
	switch {
	case converter.failed || len(documents) == 0:
		return nil
	case len(documents) == 1:
		return documents[0]
	}
	// The wrapper keeps several documents apart from one that is a list.
	return plan.NewObject(plan.Member{Key: "---", Value: plan.NewList(documents...)})
}

func indentsTooDeep(text string) bool {
	for line := range strings.Lines(text) {
		if len(line)-len(strings.TrimLeft(line, " -?")) > 4*maxDocumentDepth {
			return true
		}
	}
	return false
}

// FromYAML converts a parsed node. It returns nil if the node has no faithful equivalent.
func FromYAML(node *yaml.Node) *plan.Value {
	converter := yamlConverter{budget: maxParsedBytes}
	if value := converter.convert(node, 0); !converter.failed {
		return value
	}
	return nil
}

type yamlConverter struct {
	budget int
	failed bool
}

func (c *yamlConverter) convert(node *yaml.Node, depth int) *plan.Value {
	c.budget -= 1 + len(node.Value)
	if c.failed = c.failed || c.budget < 0 || depth > maxDocumentDepth; c.failed {
		return plan.NewScalar(plan.Null, "")
	}
	if node.Style&yaml.TaggedStyle != 0 {
		// A tag such as CloudFormation's !Ref is part of the meaning.
		untagged := *node
		untagged.Style, untagged.Tag = node.Style&^yaml.TaggedStyle, ""
		return plan.NewObject(plan.Member{Key: node.Tag, Value: c.convert(&untagged, depth+1)})
	}
	switch node.Kind {
	case yaml.AliasNode:
		return c.convert(node.Alias, depth+1)
	case yaml.SequenceNode:
		elements := make([]*plan.Value, len(node.Content))
		for i, element := range node.Content {
			elements[i] = c.convert(element, depth+1)
		}
		return plan.NewList(elements...)
	case yaml.MappingNode:
		return c.convertMapping(node, depth)
	default:
		return yamlScalar(node)
	}
}

func (c *yamlConverter) convertMapping(node *yaml.Node, depth int) *plan.Value {
	var members []plan.Member
	for pair := range slices.Chunk(node.Content, 2) {
		// Readers disagree on whether a merge overrides the keys above it.
		key := yamlKey(pair[0])
		unclearMerge := key == "<<" && members != nil
		c.failed = c.failed || pair[0].Kind != yaml.ScalarNode || pair[0].Style&yaml.TaggedStyle != 0 || unclearMerge
		c.budget -= len(pair[0].Value)
		members = append(members, plan.Member{Key: key, Value: c.convert(pair[1], depth+1)})
	}
	object := plan.NewObject(members...)
	c.failed = c.failed || repeatsKey(object)
	return object
}

// oldBooleans are booleans to YAML 1.1 readers such as Helm, so quoting one is a change.
var oldBooleans = []string{"y", "n", "yes", "no", "on", "off"}

// yamlKey keeps the quotes that stop a key from being read as a merge or a boolean.
func yamlKey(node *yaml.Node) string {
	if node.Style != 0 && (node.Value == "<<" || slices.Contains(oldBooleans, strings.ToLower(node.Value))) {
		return "'" + node.Value + "'"
	}
	return node.Value
}

func yamlScalar(node *yaml.Node) *plan.Value {
	switch tag := node.ShortTag(); {
	case tag == "!!null":
		return plan.NewScalar(plan.Null, "")
	case tag == "!!bool", node.Style == 0 && slices.Contains(oldBooleans, strings.ToLower(node.Value)):
		return plan.NewScalar(plan.Bool, node.Value)
	case tag == "!!int", tag == "!!float", tag == "!!timestamp":
		return plan.NewScalar(plan.Number, node.Value)
	}
	return plan.NewString(node.Value)
}
