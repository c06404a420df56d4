package diff

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"plansift/analysis/plan"
)

// xmlElement is an element that is still open.
type xmlElement struct {
	name       string
	attributes []plan.Member
	content    []*plan.Value
	keepsSpace bool // xml:space="preserve", here or above
}

// OpenXML parses XML with one root. An element becomes {name: content}, and its
// attributes "@name" entries beside that. Space between elements is dropped, and
// custom entities are refused. It returns nil for anything else.
func OpenXML(text string) *plan.Value {
	if len(text) > maxParsedBytes || !startsWithAny(text, "<") {
		return nil
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	open := []*xmlElement{{}}
	for len(open) <= maxDocumentDepth {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 1 {
			return open[0].document()
		}
		if err != nil {
			return nil
		}
		current := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, startElement(token, current))
		case xml.EndElement:
			if len(open) == 1 || current.name != qualified(token.Name) {
				return nil
			}
			open = open[:len(open)-1]
			open[len(open)-1].add(current.value())
		default:
			current.add(xmlLeaf(token))
		}
	}
	return nil
}

func startElement(start xml.StartElement, parent *xmlElement) *xmlElement {
	element := &xmlElement{name: qualified(start.Name), keepsSpace: parent.keepsSpace}
	for _, a := range start.Attr {
		element.keepsSpace = element.keepsSpace || qualified(a.Name) == "xml:space" && a.Value == "preserve"
		element.attributes = append(element.attributes, plan.Member{Key: "@" + qualified(a.Name), Value: plan.NewString(a.Value)})
	}
	return element
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func xmlLeaf(token xml.Token) *plan.Value {
	labelled := func(label, text string) *plan.Value {
		return plan.NewObject(plan.Member{Key: label, Value: plan.NewString(text)})
	}
	switch token := token.(type) {
	case xml.CharData:
		return plan.NewString(string(token))
	case xml.Comment:
		return labelled("!--", string(token))
	case xml.ProcInst:
		return labelled("?"+token.Target, string(token.Inst))
	case xml.Directive:
		return labelled("!", string(token))
	}
	return nil
}

func (e *xmlElement) add(child *plan.Value) { e.content = append(e.content, child) }

// children drops indentation, but no space that is part of a text.
func (e *xmlElement) children() []*plan.Value {
	onlySpace := len(e.content) == 1 && !strings.Contains(e.content[0].Text(), "\n")
	mixed := slices.ContainsFunc(e.content, func(child *plan.Value) bool { return child.Kind() == plan.String && !isBlank(child) })
	if e.keepsSpace || mixed || onlySpace && e.name != "" {
		return e.content
	}
	return slices.DeleteFunc(e.content, isBlank)
}

func isBlank(v *plan.Value) bool {
	return v.Kind() == plan.String && strings.Trim(v.Text(), " \t\r\n") == ""
}

func (e *xmlElement) value() *plan.Value {
	children := e.children()
	content := plan.NewList(children...)
	if len(children) == 1 && children[0].Kind() == plan.String {
		content = children[0]
	}
	return plan.NewObject(append(e.attributes, plan.Member{Key: e.name, Value: content})...)
}

func (e *xmlElement) document() *plan.Value {
	children := e.children()
	for _, child := range children {
		if child.Kind() == plan.String {
			return nil // text outside the root
		}
	}
	if len(children) == 1 {
		return children[0]
	}
	return plan.NewList(children...)
}
