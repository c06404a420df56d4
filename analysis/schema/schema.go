// Package schema knows what plan JSON leaves out: which attributes are sets,
// maps, computed or sensitive. Its index is generated from real providers by
// ./generate, and lists only attributes that are one of those, or contain one.
package schema

import (
	_ "embed"
	"strings"
	"sync"
)

// Flags are the letters of the index.
const (
	FlagSet       = 's'
	FlagComputed  = 'c' // only the provider sets it
	FlagDefaulted = 'o' // optional, and computed when omitted
	FlagSensitive = 'x'
	FlagFreeForm  = 'm' // a map or a dynamic value: its keys are the user's own
)

// Attribute is a resource type, or an attribute or block of one. Every method
// accepts a nil receiver, of which nothing is known.
type Attribute struct {
	Flags    string
	Children map[string]*Attribute
	// Secretive names the children that are sensitive, or hold something that is.
	Secretive []string
}

// Has reports whether the attribute has a flag.
func (a *Attribute) Has(flag byte) bool { return a != nil && strings.IndexByte(a.Flags, flag) >= 0 }

// Child is a nested attribute, or nil.
func (a *Attribute) Child(name string) *Attribute {
	if a == nil {
		return nil
	}
	return a.Children[name]
}

// Index maps types to their attributes. Each line of its text is
// "TYPE{name:flags,name:flags{...}}", and a data source's type starts with "data.".
type Index struct {
	types map[string]*entry
}

type entry struct {
	body string
	once sync.Once
	root *Attribute
}

//go:embed index.txt
var embedded string

// Providers is the index of the providers that are built in.
var Providers = sync.OnceValue(func() *Index { return NewIndex(embedded) })

// NewIndex prepares an index, whose lines are parsed when they are needed.
func NewIndex(text string) *Index {
	index := &Index{types: make(map[string]*entry, strings.Count(text, "\n"))}
	for line := range strings.Lines(text) {
		if name, body, found := strings.Cut(line, "{"); found && line[0] != '#' {
			index.types[name] = &entry{body: body}
		}
	}
	return index
}

// Of finds a resource type or data source, or returns nil.
func (x *Index) Of(resourceType string, data bool) *Attribute {
	e := x.find(resourceType, data)
	if e == nil {
		return nil
	}
	e.once.Do(func() {
		e.root = new(Attribute)
		e.root.parseChildren(e.body)
	})
	return e.root
}

// HasSensitive reports whether any attribute of the type is sensitive, without parsing it.
func (x *Index) HasSensitive(resourceType string, data bool) bool {
	e := x.find(resourceType, data)
	return e != nil && strings.Contains(e.body, ":"+string(FlagSensitive))
}

// Types lists the index's types, in no order.
func (x *Index) Types() []string {
	names := make([]string, 0, len(x.types))
	for name := range x.types {
		names = append(names, name)
	}
	return names
}

func (x *Index) find(resourceType string, data bool) *entry {
	if data {
		return x.types["data."+resourceType]
	}
	return x.types[resourceType]
}

// parseChildren reads up to the closing brace, and returns what follows it.
func (a *Attribute) parseChildren(text string) string {
	a.Children = map[string]*Attribute{}
	for text[0] != '}' {
		end := strings.IndexAny(text, ",{}")
		name, flags, _ := strings.Cut(text[:end], ":")
		child := &Attribute{Flags: flags}
		a.Children[name] = child
		text = text[end:]
		if text[0] == '{' {
			text = child.parseChildren(text[1:])
		}
		if child.Has(FlagSensitive) || child.Secretive != nil {
			a.Secretive = append(a.Secretive, name)
		}
		text = strings.TrimPrefix(text, ",")
	}
	return text[1:]
}
