package plantext

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"plansift/analysis/plan"
)

// logLine is a line without what a CI runner put in front of it. A prefix goes
// with exactly one separator, as the rest of the indentation has meaning.
type logLine struct {
	job, time, text string
	continues       bool // the line before it
}

const (
	byteOrderMark = "\ufeff" // GitHub starts the log of each step with one
	dateAndTime   = "0000-00-00T00:00:00"
	timeOfDay     = "00:00:00"
)

func cutRunnerPrefix(raw string) logLine {
	l := logLine{text: strings.TrimPrefix(raw, byteOrderMark)}
	if raw == "" || raw[0] == ' ' {
		return l
	}
	// "gh run view --log" puts the job and the step in front.
	if job, rest, found := strings.Cut(l.text, "\t"); found {
		_, rest, _ = strings.Cut(rest, "\t")
		if rest = strings.TrimPrefix(rest, byteOrderMark); hasShape(rest, dateAndTime) {
			l.job, l.text = job, rest
		}
	}
	stamp, rest, _ := strings.Cut(l.text, " ")
	stamp = strings.Trim(stamp, "[]\r")
	switch {
	case hasShape(stamp, dateAndTime):
		l.time, l.text = stamp, rest
		// GitLab adds the number and kind of the stream, and a plus for the rest of a line.
		if hasShape(rest, "00O") || hasShape(rest, "00E") {
			l.continues, l.text = strings.HasPrefix(rest[3:], "+"), rest[min(4, len(rest)):]
		}
	case hasShape(stamp, timeOfDay) && len(stamp) == len(timeOfDay):
		l.text = rest
	}
	return l
}

// hasShape reports whether text starts like shape, in which 0 stands for any digit.
func hasShape(text, shape string) bool {
	if len(text) < len(shape) {
		return false
	}
	for i := range len(shape) {
		if text[i] != shape[i] && (shape[i] != '0' || !isDigit(text[i])) {
			return false
		}
	}
	return true
}

// cutUnitPrefix undoes Terragrunt's formats and Markdown's quoting. What
// Terragrunt says itself is not output, unless it is an error.
func cutUnitPrefix(line string) (unit, text string, isOutput bool) {
	level := "stdout"
	switch text = line; {
	case line == "" || line[0] == ' ':
	case line[0] == '>':
		text = strings.TrimPrefix(line[1:], " ")
	case line[0] == '[':
		unit, text = cutBracketed(line)
	case hasShape(line, timeOfDay+".000 "):
		level, unit, text = cutPretty(line[len(timeOfDay+".000 "):])
	case strings.HasPrefix(line, "time=") && strings.Contains(line, " msg="):
		level, unit, text = cutKeyValue(line)
	case line[0] == '{' && strings.Contains(line, `"msg":`):
		if record, _ := plan.ParseJSON(line); record.Get("msg") != nil {
			level, text = record.Get("level").Text(), record.Get("msg").Text()
			unit = cmp.Or(record.Get("prefix").Text(), record.Get("working-dir").Text())
		}
	}
	switch strings.ToLower(level) {
	case "error":
		return unit, "Error: " + text, true
	case "warn", "warning", "info", "debug", "trace":
		return "", "", false
	}
	return unit, text, true
}

// cutBracketed splits "[unit] text".
func cutBracketed(line string) (unit, text string) {
	name, rest, found := strings.Cut(line, "]")
	if !found || len(name) < 2 || name[0] != '[' || rest != "" && rest[0] != ' ' && rest[0] != '\r' {
		return "", line
	}
	return name[1:], strings.TrimPrefix(rest, " ")
}

// cutPretty splits "LEVEL [unit] tofu: text".
func cutPretty(line string) (level, unit, text string) {
	level, rest, _ := strings.Cut(line, " ")
	if level == "" || strings.Trim(level, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return "", "", line // some other tool's time of day
	}
	if level != "STDOUT" && level != "STDERR" {
		rest = strings.TrimLeft(rest, " ")
	}
	unit, text = cutBracketed(rest)
	if tool, output, found := strings.Cut(text, ":"); found && hasAnyPrefix(tool, "tofu", "terraform") && !strings.Contains(tool, " ") {
		return "stdout", unit, strings.TrimPrefix(output, " ")
	}
	return level, unit, text
}

var logField = regexp.MustCompile(` (level|prefix)=("[^"]*"|\[[^\]]*\]|\S*)`)

// cutKeyValue splits "time=... level=... prefix=... msg=...", whose message may or may not be quoted.
func cutKeyValue(line string) (level, unit, text string) {
	fields, text, _ := strings.Cut(line, " msg=")
	for _, field := range logField.FindAllStringSubmatch(fields, -1) {
		if field[1] == "level" {
			level = field[2]
		} else {
			unit = strings.Trim(field[2], `"[] `)
		}
	}
	if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
		text, _ = strconv.Unquote(quoted)
	}
	return level, unit, text
}
