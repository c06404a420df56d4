package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// shortDocument is the length up to which a document reads well on one line.
const shortDocument = 40

func (d *detail) drawString(line *Line, n *diff.Node, documents int) {
	content, format := documentOf(n)
	switch {
	case content != nil && documents < maxDecodingDepth && d.hide.mayOpen(n.Before, n.After):
		d.drawDocument(line, n, content, format, documents)
	case isMultiline(n.Before) || isMultiline(n.After):
		d.drawLines(line, n)
	default:
		d.drawScalar(line, n)
	}
}

func isMultiline(v *plan.Value) bool { return strings.Contains(strings.TrimSpace(v.Text()), "\n") }

// documentOf finds the content to show for a string, or nil if its text says more.
func documentOf(n *diff.Node) (*diff.Node, diff.Format) {
	if n.Format == diff.YAML && (n.IsLeaf() || !slices.Equal(comments(n.Before), comments(n.After))) {
		return nil, ""
	}
	if n.Format != "" {
		return n.Children[0], n.Format
	}
	only := cmp.Or(n.After, n.Before)
	if n.Op == Changed || len(only.Text()) <= shortDocument && only.Reprinted() == nil {
		return nil, ""
	}
	// YAML and XML that do not change are easier to read as their authors wrote them.
	if document, format := diff.Open(only); format == diff.JSON || format == diff.Base64 {
		return half(n, n.Op, document), format
	}
	return nil, ""
}

func comments(yaml *plan.Value) []string {
	var found []string
	for line := range strings.Lines(yaml.Text()) {
		if _, comment, has := strings.Cut(" "+line, " #"); has {
			found = append(found, strings.TrimSpace(comment))
		}
	}
	return found
}

func (d *detail) drawDocument(line *Line, n, content *diff.Node, format diff.Format, documents int) {
	secretsBefore := len(d.secrets)
	inner := d.draw(content, line.Path, documents+1)
	d.lineOf[content] = line
	line.Format, line.Shape, line.Children, line.Secret = format, inner.Shape, inner.Children, inner.Secret
	line.Before, line.After, line.Remark = inner.Before, inner.After, inner.Remark
	if n.Op == Changed && content.Op == Same {
		line.Before, line.Remark = line.After, "same content, written differently"
	}
	before, after := n.Before.Text(), n.After.Text()
	if !d.brief && len(d.secrets) == secretsBefore && n.Before.Reprinted() == nil && n.After.Reprinted() == nil {
		line.Raw = &Raw{d.hide.paragraph(before), d.hide.paragraph(after)}
	}
}

// redactedSides gives the text of each side, and whether anything in them is hidden.
func (d *detail) redactedSides(n *diff.Node) (before, after string, concealed bool) {
	oldText, newText := n.Before.Text(), n.After.Text()
	if n.Op == Changed && n.Before.IsScalar() && n.After.IsScalar() {
		before, after = d.hide.text(oldText, newText, hiddenOld), d.hide.text(newText, oldText, hiddenNew)
	} else if before = d.hide.text(oldText, "", ""); newText == oldText {
		after = before
	} else {
		after = d.hide.text(newText, "", "")
	}
	return before, after, before != oldText || after != newText
}

func (d *detail) drawScalar(line *Line, n *diff.Node) {
	before, after, concealed := d.redactedSides(n)
	if concealed {
		d.offerReveal(line, n)
	}
	oldSpans, newSpans := Spans{{Text: before}}, Spans{{Text: after}}
	if n.Op == Changed && n.Before.Kind() == n.After.Kind() && n.After.IsScalar() {
		oldSpans, newSpans = highlight(before, after)
	}
	line.setSides(literal(n.Before, oldSpans), literal(n.After, newSpans))
}

// literal writes a value as in HCL, given the spans of its redacted text.
func literal(v *plan.Value, content Spans) Spans {
	switch {
	case !v.IsScalar():
		return placeholder(v)
	case v.Kind() == plan.String:
		return slices.Concat(Spans{{Text: `"`}}, styled(content, escaped), Spans{{Text: `"`}}).joined()
	}
	return styled(content, visible)
}

var placeholders = map[plan.Kind]string{
	plan.Null: "null", plan.List: "[]", plan.Object: "{}", plan.Unknown: "(known after apply)", plan.Withheld: "(sensitive value)",
}

func placeholder(v *plan.Value) Spans {
	text := placeholders[v.Kind()]
	if v.Kind() == plan.Elided {
		text = "(the text hides " + v.Text() + " unchanged)"
	}
	if text == "" {
		return nil
	}
	return Spans{{text, Placeholder}}
}

// drawLines compares text by line, and highlights the changes within lines that correspond.
func (d *detail) drawLines(line *Line, n *diff.Node) {
	oldText, newText, concealed := d.redactedSides(n)
	if concealed {
		d.offerReveal(line, n)
	}
	line.Shape = Text
	if n.Op == Changed && !n.After.IsScalar() {
		line.After = placeholder(n.After)
	}
	if n.After.Kind() == plan.Unknown {
		newText = oldText // as context: nothing says that it goes away
	}
	before, after := splitLines(oldText, newText), splitLines(newText, oldText)
	add := func(op Op, content Spans) {
		child := &Line{Op: op, Shape: TextLine, Path: line.Path}
		child.setSides(styled(content, visible), styled(content, visible))
		line.Children = append(line.Children, child)
	}
	from := 0
	for _, edit := range append(lcs.DiffLines(before, after), lcs.Diff{Start: len(before), End: len(before)}) {
		for _, same := range before[from:edit.Start] {
			add(Same, Spans{{Text: same}})
		}
		removed, added := highlightLines(before[edit.Start:edit.End], after[edit.ReplStart:edit.ReplEnd])
		for _, content := range removed {
			add(Removed, content)
		}
		for _, content := range added {
			add(Added, content)
		}
		from = edit.End
	}
}

// splitLines keeps the empty line after a final break only where that break is the change.
func splitLines(text, otherSide string) []string {
	if text == "" {
		return nil
	}
	if otherSide == "" || strings.HasSuffix(otherSide, "\n") {
		text = strings.TrimSuffix(text, "\n")
	}
	return strings.Split(text, "\n")
}

func highlightLines(before, after []string) (removed, added []Spans) {
	whole := func(text string) Spans { return Spans{{Text: text}} }
	removed, added = mapped(before, whole), mapped(after, whole)
	if len(before) == len(after) {
		for i := range before {
			removed[i], added[i] = highlight(before[i], after[i])
		}
	}
	return removed, added
}
