package rules

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// pattern is one of a rule's paths. List indexes take no part in it.
type pattern struct {
	rule     *Rule
	segments []segment
	excludes bool
}

// segment matches one key by any of its globs, or, if nil, any number of keys.
type segment []string

var errBadPath = errors.New(`a path looks like tags.Owner, ingress.cidr_blocks or tags["kubernetes.io/*"]`)

func parsePath(path string) ([]segment, error) {
	var segments []segment
	for path != "" {
		name, rest, quoted, err := cutPathStep(path)
		switch path = rest; {
		case err != nil:
			return nil, err
		case quoted:
			segments = append(segments, segment{name})
		case name == "**":
			segments = append(segments, nil)
		case name != "":
			segments = append(segments, expandBraces(name))
		}
	}
	if len(segments) == 0 {
		return nil, errBadPath
	}
	return segments, nil
}

// cutPathStep takes a name or a ["quoted key"] off a path. An index gives an empty name.
func cutPathStep(path string) (name, rest string, quoted bool, err error) {
	switch {
	case strings.HasPrefix(path, `["`):
		literal, err := strconv.QuotedPrefix(path[1:])
		if rest, closed := strings.CutPrefix(path[1+len(literal):], "]"); err == nil && closed {
			name, err = strconv.Unquote(literal)
			return name, strings.TrimPrefix(rest, "."), true, err
		}
		return "", "", false, errBadPath
	case path[0] == '[':
		index, rest, closed := strings.Cut(path[1:], "]")
		if !closed || strings.Trim(index, "0123456789*") != "" {
			return "", "", false, errBadPath
		}
		return "", strings.TrimPrefix(rest, "."), false, nil
	}
	end := strings.IndexAny(path+".", ".[")
	if end == 0 || strings.Count(path[:end], "{") != strings.Count(path[:end], "}") {
		return "", "", false, errBadPath
	}
	return path[:end], strings.TrimPrefix(path[end:], "."), false, nil
}

// expandBraces turns a_{b,c} into a_b and a_c. Only the first braces count.
func expandBraces(glob string) []string {
	prefix, rest, opened := strings.Cut(glob, "{")
	choices, suffix, closed := strings.Cut(rest, "}")
	if !opened || !closed {
		return []string{glob}
	}
	var globs []string
	for choice := range strings.SplitSeq(choices, ",") {
		globs = append(globs, prefix+strings.TrimSpace(choice)+suffix)
	}
	return globs
}

func matchesAny(globs []string, text string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return matchesGlob(glob, text) })
}

// matchesGlob is not path.Match, whose * stops at the slashes that keys often hold.
func matchesGlob(glob, text string) bool {
	prefix, glob, starred := strings.Cut(glob, "*")
	text, ok := strings.CutPrefix(text, prefix)
	if !starred || !ok {
		return ok && text == ""
	}
	for {
		part, rest, more := strings.Cut(glob, "*")
		if !more {
			return strings.HasSuffix(text, part)
		}
		if _, text, ok = strings.Cut(text, part); !ok {
			return false
		}
		glob = rest
	}
}
