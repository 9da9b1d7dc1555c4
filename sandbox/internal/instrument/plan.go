package instrument

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/guest/tracer"
)

// treeNode is a line of the tree that the compiler prints, such as
//
//	.   .   APPEND esc(no) UseBuf SLICE-[]int tc(1) # file0001.go:18:35 file0001.go:4:31
//
// Its positions are those of the calls through which it was inlined, outermost first, and then its own.
type treeNode struct{ words, positions []string }

func (n treeNode) has(word string) bool { return slices.Contains(n.words, word) }

// variable is the same text for each mention of a variable.
func (n treeNode) variable() string {
	if !strings.HasPrefix(n.words[0], "NAME-") {
		return ""
	}
	return fmt.Sprint(n.words[0], n.positions)
}

// Plan returns the file that tells the tracer which buffers the compiler uses. trees is what it printed of the
// probe. What is not understood is passed over, and its slices grow as those on the heap do.
func (p *Probe) Plan(trees string) string {
	file := gosource.NewFile(p.Prefix)
	file.Printf("var _ = %s.Buffer\n", file.Import(tracer.ImportPath))
	buffers := 0
	for _, function := range strings.Split(trees, "before walk ")[1:] {
		function, _, _ = strings.Cut(function, "after walk ")
		var nodes []treeNode
		for line := range strings.Lines(function) {
			words, positions, _ := strings.Cut(strings.TrimLeft(line, ". \n"), " # ")
			if words != "" {
				nodes = append(nodes, treeNode{strings.Fields(words), strings.Fields(positions)})
			}
		}
		(&planner{Probe: p, file: file, nodes: nodes, buffers: &buffers, ofVariable: map[string]int{}}).plan()
	}
	return file.String()
}

// planner reads one compiled function, with all that was inlined into it.
type planner struct {
	*Probe
	file  *gosource.File
	nodes []treeNode
	// buffers counts those of all functions. Appends to one variable share one.
	buffers    *int
	ofVariable map[string]int
	// trimmed are the variables that leave the stack with no more capacity than their length needs.
	trimmed map[string]bool
	defers  bool
}

func (p *planner) plan() {
	p.trimmed = map[string]bool{}
	for i, node := range p.nodes {
		p.defers = p.defers || node.has("DEFER")
		if node.has("MOVE2HEAP") && !node.has("PreserveCapacity") && i+2 < len(p.nodes) {
			p.trimmed[p.nodes[i+2].variable()] = true
		}
	}
	for i, node := range p.nodes {
		if len(node.words) == 0 || len(node.positions) == 0 {
			continue
		}
		switch own := node.positions[len(node.positions)-1]; node.words[0] {
		case "APPEND":
			if call, ok := p.callAt(own, 0); ok && call.Maker > 0 {
				use, buffer := p.appendUse(call, p.nodes[i:])
				p.add(call, node, use, buffer)
			}
		case "STR2BYTES", "STR2RUNES", "STR2BYTESTMP":
			// A conversion has the position of its operand.
			if call, ok := p.callAt(own, 1); ok && call.Maker > 0 {
				p.add(call, node, conversionUse(node), 0)
			}
		}
	}
}

func conversionUse(node treeNode) int {
	switch {
	case node.has("STR2BYTESTMP"):
		return tracer.Borrowed
	case node.has("esc(no)"):
		return tracer.Converted
	}
	return tracer.OnHeap
}

// appendUse is given the nodes from an append on.
func (p *planner) appendUse(call Call, nodes []treeNode) (use, buffer int) {
	first := slices.IndexFunc(nodes, func(n treeNode) bool { return n.has("APPEND-Args") }) + 1
	if !nodes[0].has("esc(no)") || first == 0 || first == len(nodes) {
		return tracer.OnHeap, 0
	}
	// A slice that is not kept in registers is extended where it is, with no buffer.
	holder := first
	for holder < len(nodes)-1 && nodes[holder].has("DOT") {
		holder++
	}
	inMemory := nodes[holder].variable() == "" || nodes[holder].has("Addrtaken") || nodes[holder].has("Class:PPARAMOUT") && p.defers
	if call.InPlace && inMemory {
		return tracer.OnHeap, 0
	}
	variable := nodes[first].variable()
	buffer, later := p.ofVariable[variable]
	if later = later && variable != ""; !later {
		*p.buffers++
		buffer, p.ofVariable[variable] = *p.buffers, *p.buffers
	}
	switch trimmed := variable != "" && p.trimmed[variable]; {
	case nodes[0].has("UseBuf"):
		return tracer.Gradual, buffer
	case trimmed && later:
		return tracer.StillTrimmed, buffer
	case trimmed:
		return tracer.Trimmed, buffer
	case later:
		return tracer.OnHeap, 0
	}
	return tracer.Whole, buffer
}

func (p *planner) add(call Call, node treeNode, use, buffer int) {
	callers, intoHidden := "", false
	inlinedAt := node.positions[:len(node.positions)-1]
	if call.InIteration {
		inlinedAt = nil
	}
	for _, position := range slices.Backward(inlinedAt) {
		caller, shown := p.callAt(position, 0)
		if intoHidden = !shown; shown {
			callers += fmt.Sprint(", ", caller.Site)
		}
	}
	p.file.Printf("var _ = %s.Buffer(%d, %d, %d, %s%s)\n", p.file.Import(tracer.ImportPath), call.Maker, use, buffer, truth(intoHidden), callers)
}
