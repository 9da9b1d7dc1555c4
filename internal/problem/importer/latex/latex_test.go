package latex_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/problem/importer/latex"
)

func convert(source string) latex.Document {
	return latex.Convert(source, func(name string) string { return "pictures/" + name })
}

func TestConvert(t *testing.T) {
	for source, want := range map[string]string{
		"One\nline. % gone\n\n\nTwo":                               "One line. \n\nTwo",
		`\section*{Input} $1 \le n_i$ and \( x \), 5\% or \$3`:     "## Input\n\n$1 \\le n_i$ and $x$, 5% or \\$3",
		"``a'' -- b~c\\ldots{} x_*":                                "“a” – b\u00a0c… x\\_\\*",
		`\textbf{bold }and {\em slanted} \texttt{a\_b--} \verb|$|`: "**bold** and *slanted* `a_b--` `$`",
		"`a-z` and `x' or `y'":                                     "`a-z` and ‘x' or ‘y'",
		`Caf\'e \"{o} \c{c}`:                                       "Café ö ç",
		`\[ a \\ b \]`:                                             "$$\na \\\\ b\n$$",
		`\begin{enumerate} \item a \begin{itemize}\item[x] b\end{itemize} \item c\end{enumerate}`: "1. a \n\n   - **x** b\n1. c",
		`\begin{tabular}{|l|l|}\hline A & B \\ \hline $|x|$ \\ \hline\end{tabular}`:               "| A | B |\n|---|---|\n| $\\|x\\|$ |  |",
		"\\begin{verbatim}\n  a%\n\n\n\\b\n\\end{verbatim}":                                       "~~~~\n  a%\n\n\n\\b\n~~~~",
		`\begin{Input}No input.\end{Input}`:                                                       "## Input\n\nNo input.",
		`\illustration{0.3}{a b.png}{By \href{https://example.org/a\_b}{me}}`:                     "![](pictures/a%20b.png)\n\n*By [me](https://example.org/a_b)*",
		`\newcommand{\x}[1]{no} \def\y{no}yes\footnote{really}`:                                   "yes (really)",
	} {
		if got := convert(source); got.Markdown != want || got.Unknown != nil {
			t.Errorf("%s\n got %q, unknown %v\nwant %q", source, got.Markdown, got.Unknown, want)
		}
	}
}

func TestWhatIsUnknownIsNamedAndItsTextKept(t *testing.T) {
	got := convert(`\problemname{A \& B}\shout{Hi} \begin{box}there\end{box}`)
	if got.Title != "A & B" || got.Markdown != "Hi \n\nthere" || !slices.Equal(got.Unknown, []string{`\shout`, `\begin{box}`}) {
		t.Errorf("got %+v", got)
	}
}

func TestBrokenLaTeXIsStillConverted(t *testing.T) {
	pieces := strings.Fields(`{ } $ $$ \ \\ & % [ ] é \item \end \end{x} \begin \begin{itemize} \begin{tabular} \begin{verbatim} \bf \verb \' \def \href \textbf`)
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		source := "kept "
		for range r.IntN(12) {
			source += pieces[r.IntN(len(pieces))] + " "[:r.IntN(2)]
		}
		if got := convert(source).Markdown; !strings.HasPrefix(got, "kept") {
			t.Fatalf("%s gave %q", source, got)
		}
	}
	if got := convert(strings.Repeat("{", 1<<20)); len(got.Unknown) != 1 {
		t.Errorf("endless nesting gave %v", got.Unknown)
	}
}
