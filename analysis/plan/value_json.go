package plan

import (
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/go-faster/jx"
)

// maxValueDepth bounds every recursion over a value. What is nested deeper is
// kept as a string of its JSON, so it is still compared and shown.
const maxValueDepth = 100

// The input is never written to, so strings and byte slices can share it.
func asString(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
func asBytes(s string) []byte  { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// ParseJSON reads text that is exactly one JSON value.
func ParseJSON(text string) (*Value, bool) {
	if !jx.Valid(asBytes(text)) {
		return nil, false
	}
	return fromRaw(strings.TrimSpace(text)), true
}

// JSON writes the value compactly. What JSON cannot express becomes null.
func (v *Value) JSON() string {
	var e jx.Encoder
	v.encode(&e)
	return e.String()
}

func (v *Value) encode(e *jx.Encoder) {
	switch v.Kind() {
	case Bool, Number:
		e.RawStr(v.text)
	case String:
		e.Str(v.Text())
	case List:
		e.ArrStart()
		for _, m := range v.Members() {
			m.Value.encode(e)
		}
		e.ArrEnd()
	case Object:
		e.ObjStart()
		for _, m := range v.Members() {
			e.FieldStart(m.Key)
			m.Value.encode(e)
		}
		e.ObjEnd()
	default:
		e.Null()
	}
}

// fromRaw wraps JSON that is already known to be valid.
func fromRaw(raw string) *Value {
	v := new(Value)
	v.setRaw(raw, 0)
	return v
}

func (v *Value) setRaw(raw string, depth uint8) {
	if raw == "" {
		v.kind = Null
		return
	}
	v.text, v.depth = raw, depth
	switch raw[0] {
	case 'n':
		v.kind, v.text = Null, ""
	case 't', 'f':
		v.kind = Bool
	case '"':
		v.kind, v.encoded = String, strings.IndexByte(raw, '\\') >= 0
		if !v.encoded {
			v.text = raw[1 : len(raw)-1]
		}
	case '[':
		v.kind, v.encoded = List, true
	case '{':
		v.kind, v.encoded = Object, true
	default:
		v.kind = Number
	}
	if depth > maxValueDepth && v.IsCollection() {
		v.kind, v.encoded = String, false
	}
}

func (v *Value) decodeString() {
	text, _ := jx.DecodeBytes(asBytes(v.text)).StrAppend(make([]byte, 0, len(v.text))) // validated when read
	v.text, v.encoded = asString(text), false
}

// decodeMembers decodes one level, in two allocations, with room for more members.
func (v *Value) decodeMembers(room int) {
	v.encoded = false
	if len(v.text) == len("[]") {
		return
	}
	var buffer [usualMembers]rawMember
	raws := splitRaw(buffer[:0], v.text)
	values := make([]Value, len(raws))
	v.members = make([]Member, len(raws), len(raws)+room)
	for i, m := range raws {
		values[i].setRaw(m.raw, v.depth+1)
		v.members[i] = Member{m.key, &values[i]}
	}
	if v.kind == Object {
		sortMembers(v.members)
	}
}

// usualMembers is room enough, on the stack, for most resources.
const usualMembers = 64

type rawMember struct{ key, raw string }

// decoders is not the pool of jx, which gives each decoder a buffer for streams.
var decoders = sync.Pool{New: func() any { return new(jx.Decoder) }}

// splitRaw appends the members of a valid JSON array or object.
func splitRaw(members []rawMember, raw string) []rawMember {
	d := decoders.Get().(*jx.Decoder)
	d.ResetBytes(asBytes(raw))
	if raw[0] == '[' {
		for elements, _ := d.ArrIter(); elements.Next(); {
			members = append(members, rawMember{raw: nextRaw(d)})
		}
	} else {
		for entries, _ := d.ObjIter(); entries.Next(); {
			members = append(members, rawMember{asString(entries.Key()), nextRaw(d)})
		}
	}
	d.ResetBytes(nil) // or the pool would keep the whole input alive
	decoders.Put(d)
	return members
}

func nextRaw(d *jx.Decoder) string {
	raw, _ := readRaw(d) // validated when read
	return raw
}

// readRaw validates the next value and returns it without leading space.
func readRaw(d *jx.Decoder) (string, error) {
	raw, err := d.Raw()
	for len(raw) > 0 && raw[0] <= ' ' {
		raw = raw[1:]
	}
	return asString(raw), err
}

// hasMark reports whether a mask may mark anything. A key that contains "true"
// only costs a closer look.
func hasMark(mask string) bool { return len(mask) >= len("true") && strings.Contains(mask, "true") }

// marksAnything also looks into what is nested too deep, and so kept as text.
func marksAnything(mask string) bool {
	return mask == "true" || fromRaw(mask).Any(func(part *Value) bool { return hasMark(part.Text()) })
}

type mark uint8

const (
	markUnknown mark = iota
	markSensitive
)

// applyMask copies a mask such as after_unknown onto the value that it mirrors.
func (v *Value) applyMask(mask string, m mark) {
	if !hasMark(mask) {
		return
	}
	if mask[0] == '{' && v.kind == Object || mask[0] == '[' && v.kind == List {
		var buffer [usualMembers]rawMember
		parts := splitRaw(buffer[:0], mask)
		if v.encoded && m == markUnknown {
			v.decodeMembers(len(parts))
		}
		for i, part := range parts {
			if hasMark(part.raw) {
				v.maskMember(i, part, m)
			}
		}
		return
	}
	// The mask is true, or does not fit the value: then any mark in it covers the whole.
	if !marksAnything(mask) {
		return
	}
	if m == markUnknown {
		*v = *NewScalar(Unknown, "")
	} else if v.kind != Null {
		v.MarkSensitive()
	}
}

func (v *Value) maskMember(index int, mask rawMember, m mark) {
	member := v.At(index)
	if v.kind == Object {
		member = v.Get(mask.key)
	}
	if member == nil && m == markUnknown && marksAnything(mask.raw) {
		// An unknown attribute is missing from the value, and named only by the mask.
		member = &Value{kind: Null}
		at := len(v.members)
		if v.kind == Object {
			at = searchKey(v.members, mask.key)
		}
		v.members = slices.Insert(v.members, at, Member{mask.key, member})
	}
	if member == nil {
		return
	}
	member.applyMask(mask.raw, m)
	v.marked = v.marked || member.marked
	if member.unsettled {
		v.text, v.unsettled = "", true
	}
}
