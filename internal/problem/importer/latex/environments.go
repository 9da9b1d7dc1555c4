package latex

import "strings"

// environment converts what follows \begin{name}, and takes its \end.
func (c *converter) environment(name string) string {
	end := `\end{` + name + "}"
	switch plain := strings.TrimSuffix(name, "*"); plain {
	case "verbatim", "Verbatim", "lstlisting":
		c.option()
		code := strings.Trim(strings.TrimRight(c.raw(end), " \t"), "\n")
		return "\n\n~~~~\n" + strings.ReplaceAll(code, "\n", keptBreak) + "\n~~~~\n\n"
	case "equation", "displaymath":
		return displayMath(c.raw(end))
	case "align", "gather":
		return displayMath(`\begin{` + plain + `*}` + c.raw(end) + `\end{` + plain + `*}`)
	case "comment":
		c.raw(end)
		return ""
	}
	c.option()
	text := c.body(name)
	if c.skip(`\end`) {
		c.rawArgument()
	}
	return "\n\n" + strings.TrimSpace(text) + "\n\n"
}

func (c *converter) body(name string) string {
	switch name {
	case "itemize", "description":
		return c.list("- ")
	case "enumerate":
		return c.list("1. ")
	case "tabular":
		c.rawArgument()
		return c.table()
	case "quote", "quotation":
		return quote(c.until())
	case "Input", "Output", "Interaction":
		return heading(2, name) + strings.TrimSpace(c.until())
	case "wrapfigure":
		c.rawArgument()
		c.rawArgument()
	case "minipage":
		c.rawArgument()
	case "center", "figure", "figure*", "table", "flushleft", "flushright", "document":
	default:
		c.unknown(`\begin{` + name + "}")
	}
	return c.until()
}

func (c *converter) list(bullet string) string {
	var out strings.Builder
	for c.until(`\item`); c.skip(`\item`); {
		label := c.option()
		item := strings.TrimSpace(c.until(`\item`))
		if label != "" {
			item = "**" + Convert(label, c.image).Markdown + "** " + item
		}
		out.WriteString(bullet + indent(item, strings.Repeat(" ", len(bullet))) + "\n")
	}
	return out.String()
}

// table takes the first row for the heading, since Markdown has no table without one.
func (c *converter) table() string {
	var rows [][]string
	columns := 0
	for row := []string{}; ; {
		cell := strings.Join(strings.Fields(c.until("&", `\\`)), " ")
		// A bar in math or code would end the cell too.
		row = append(row, strings.ReplaceAll(strings.ReplaceAll(cell, `\|`, "|"), "|", `\|`))
		if c.skip("&") {
			continue
		}
		if strings.Join(row, "") != "" {
			rows, columns = append(rows, row), max(columns, len(row))
		}
		if row = nil; !c.skip(`\\`) {
			break
		}
	}
	var out strings.Builder
	for i, row := range rows {
		out.WriteString("| " + strings.Join(append(row, make([]string, columns-len(row))...), " | ") + " |\n")
		if i == 0 {
			out.WriteString(strings.Repeat("|---", columns) + "|\n")
		}
	}
	return out.String()
}

func quote(text string) string { return "\n\n> " + indent(strings.TrimSpace(text), "> ") + "\n\n" }

// indent puts a margin before every line but the first.
func indent(text, margin string) string {
	return strings.NewReplacer("\n", "\n"+margin, keptBreak, keptBreak+margin).Replace(text)
}
