package rules

import (
	"math/big"
	"regexp"
	"strings"
	"time"
)

// decimal bounds the digits and the exponent, so that exact arithmetic stays cheap.
var decimal = regexp.MustCompile(`^[+-]?(\d{1,60}(\.\d{0,60})?|\.\d{1,60})([eE][+-]?\d{1,2})?$`)

func parseNumber(text string) (*big.Rat, bool) {
	if text == "" || !isDigit(text[len(text)-1]) {
		return nil, false
	}
	// With a leading zero, 010 may be octal, or a code in which the zero counts.
	if digits := strings.TrimLeft(text, "+-"); len(digits) > 1 && digits[0] == '0' && digits[1] != '.' || strings.TrimLeft(text, "0123456789+-.eE") != "" || !decimal.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func canonicalNumber(text string) string {
	if number, ok := parseNumber(text); ok {
		return number.RatString()
	}
	return text
}

var quantityUnits = map[string]*big.Rat{
	"n": big.NewRat(1, 1e9), "u": big.NewRat(1, 1e6), "m": big.NewRat(1, 1e3), "": big.NewRat(1, 1),
	"k": big.NewRat(1e3, 1), "M": big.NewRat(1e6, 1), "G": big.NewRat(1e9, 1), "T": big.NewRat(1e12, 1), "P": big.NewRat(1e15, 1), "E": big.NewRat(1e18, 1),
	"Ki": big.NewRat(1<<10, 1), "Mi": big.NewRat(1<<20, 1), "Gi": big.NewRat(1<<30, 1), "Ti": big.NewRat(1<<40, 1), "Pi": big.NewRat(1<<50, 1), "Ei": big.NewRat(1<<60, 1),
}

func canonicalQuantity(text string) string {
	digits := strings.TrimRight(text, "numkKMGTPEi")
	number, ok := parseNumber(digits)
	if unit := quantityUnits[text[len(digits):]]; ok && unit != nil {
		return number.Mul(number, unit).RatString()
	}
	return text
}

const day = 24 * time.Hour

const amount = `(\d{1,15}(?:\.\d{1,9})?)`

// durationForms leave out months and years, which have no fixed length.
var durationForms = []struct {
	form  *regexp.Regexp
	units []time.Duration
}{
	{regexp.MustCompile(`^` + amount + `$`), []time.Duration{time.Second}},
	{
		regexp.MustCompile(optionalParts("^", "w", "d", "h", "m", "s", "ms") + `$`),
		[]time.Duration{7 * day, day, time.Hour, time.Minute, time.Second, time.Millisecond},
	},
	{
		regexp.MustCompile(optionalParts("^P(?:0Y)?(?:0M)?", "W", "D") + optionalParts("(?:T", "H", "M", "S") + `)?$`),
		[]time.Duration{7 * day, day, time.Hour, time.Minute, time.Second},
	},
	{regexp.MustCompile(`^(?:(\d{1,9})\.)?(\d\d?):(\d\d):` + amount + `$`), []time.Duration{day, time.Hour, time.Minute, time.Second}},
}

func optionalParts(prefix string, units ...string) string {
	for _, unit := range units {
		prefix += `(?:` + amount + unit + `)?`
	}
	return prefix
}

func canonicalDuration(text string) string {
	if len(text) > 40 || !strings.ContainsAny(text, "0123456789") || strings.TrimLeft(text, "0123456789.:wdhmsPYMWDTHS") != "" {
		return text
	}
	for _, d := range durationForms {
		parts := d.form.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		seconds := new(big.Rat)
		for i, unit := range d.units {
			if count, ok := new(big.Rat).SetString(parts[i+1]); ok {
				seconds.Add(seconds, count.Mul(count, big.NewRat(int64(unit), int64(time.Second))))
			}
		}
		return seconds.RatString()
	}
	return text
}

// parseTime takes a time without a zone as UTC, as the clouds do.
func parseTime(text string) (time.Time, bool) {
	if len(text) < len("2006-01-02T15:04") || text[4] != '-' {
		return time.Time{}, false
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", time.DateTime} {
		if instant, err := time.Parse(layout, text); err == nil {
			return instant.UTC(), true
		}
	}
	return time.Time{}, false
}

func canonicalTime(text string) string {
	if instant, ok := parseTime(text); ok {
		return instant.Format(time.RFC3339Nano)
	}
	return text
}

// stamp finds a date and time, as timestamp() and the usual formatdate() layouts write them.
var stamp = regexp.MustCompile(`20\d\d[-/]?[01]\d[-/]?[0-3]\d[T _-]?[0-2]\d[:-]?[0-5]\d|\d\d [A-Z][a-z]{2} 20\d\d \d\d:\d\d`)

func holdsTimestamp(text string) bool {
	return len(text) < 200 && strings.Contains(text, "20") && stamp.MatchString(text)
}

// naturalOrder compares versions and counts: runs of digits as numbers, the rest as text.
func naturalOrder(a, b string) int {
	for a != "" && b != "" {
		x, y := leadingRun(a), leadingRun(b)
		a, b = a[len(x):], b[len(y):]
		if isDigit(x[0]) && isDigit(y[0]) {
			if x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0"); len(x) != len(y) {
				return len(x) - len(y)
			}
		}
		if order := strings.Compare(x, y); order != 0 {
			return order
		}
	}
	return 0 // 13 is neither above nor below 13.20
}

func leadingRun(text string) string {
	end := 1
	for end < len(text) && isDigit(text[end]) == isDigit(text[0]) {
		end++
	}
	return text[:end]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
