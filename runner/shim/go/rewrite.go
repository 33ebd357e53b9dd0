// Rewrite reads a Go program from standard input, and prints versions of it in which something
// that the language leaves open goes another way. They call what support.go defines.
//
// Each version is its name, a newline, its source and a NUL. One that would change nothing is left
// out, and one with no source only names a check that the program calls for.
package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"sort"
	"strconv"
	"strings"
)

// Nothing in these packages draws on chance, gives out a map or starts a goroutine.
const quiet = " bufio bytes cmp container/heap container/list errors fmt io math math/bits " +
	"slices sort strconv strings sync/atomic unicode/utf8 unsafe "

// These run none of the program's code on another goroutine, but for the functions named next.
const sequential = " context encoding/json hash/maphash iter log maps math/big math/rand " +
	"math/rand/v2 os reflect regexp runtime runtime/debug sync time unicode "
const starters = " AddCleanup AfterFunc Go SetFinalizer "

func listed(list, word string) bool { return strings.Contains(list, " "+word+" ") }

// An edit puts text in place of the source from one position up to another.
type edit struct {
	from, to token.Pos
	text     string
}

var (
	source []byte
	file   *ast.File
	info   = types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
)

// The only file of a set starts at position 1.
func text(from, to token.Pos) string { return string(source[from-1 : to-1]) }

func around(node ast.Node, before, after string) []edit {
	return []edit{{node.Pos(), node.Pos(), before}, {node.End(), node.End(), after}}
}

func printVersion(name string, editsFor func(ast.Node) []edit) {
	var edits []edit
	ast.Inspect(file, func(node ast.Node) bool {
		edits = append(edits, editsFor(node)...)
		return true
	})
	if len(edits) == 0 {
		return
	}
	sort.SliceStable(edits, func(i, j int) bool { return edits[i].from < edits[j].from })
	version, done := []byte(name+"\n"), token.Pos(1)
	for _, edit := range edits {
		if edit.from >= done { // or else it lies in a call that was moved
			version = append(version, text(done, edit.from)+edit.text...)
			done = edit.to
		}
	}
	os.Stdout.Write(append(append(version, source[done-1:]...), 0))
}

// traits errs only towards yes, which costs no more than a needless check.
func traits() (chance, concurrent bool) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			path, _ := strconv.Unquote(node.Path.Value)
			chance = chance || !listed(quiet, path)
			concurrent = concurrent || !listed(quiet+sequential, path)
		case *ast.MapType, *ast.SelectStmt:
			chance = true
		case *ast.GoStmt:
			concurrent = true
		case *ast.Ident:
			concurrent = concurrent || info.Uses[node] == nil && listed(starters, node.Name)
		}
		return true
	})
	return
}

func statementsOf(node ast.Node) []ast.Stmt {
	switch node := node.(type) {
	case *ast.BlockStmt:
		return node.List
	case *ast.CaseClause:
		return node.Body
	case *ast.CommClause:
		return node.Body
	}
	return nil
}

// pauses lets another goroutine run before each statement.
func pauses(node ast.Node) (edits []edit) {
	for _, statement := range statementsOf(node) {
		switch statement.(type) {
		case *ast.CaseClause, *ast.CommClause, *ast.EmptyStmt:
		default:
			edits = append(edits, edit{statement.Pos(), statement.Pos(), "runkeyPause(); "})
		}
	}
	return edits
}

func loopVariable(variable ast.Expr) (name, address string) {
	if variable == nil || variable.(*ast.Ident).Name == "_" {
		return "_", "nil"
	}
	return variable.(*ast.Ident).Name, "&" + variable.(*ast.Ident).Name
}

// shuffles gives every order of a map the same chance, where the runtime only rotates a small one.
// A loop of three clauses shares its variables between turns in just the versions that a range does.
func shuffles(node ast.Node) []edit {
	loop, _ := node.(*ast.RangeStmt)
	if loop == nil || loop.Tok != token.DEFINE || info.TypeOf(loop.X) == nil {
		return nil
	}
	if _, isMap := info.TypeOf(loop.X).Underlying().(*types.Map); !isMap {
		return nil
	}
	key, keyAddress := loopVariable(loop.Key)
	value, valueAddress := loopVariable(loop.Value)
	lines := strings.Repeat("\n", strings.Count(text(loop.Key.Pos(), loop.X.Pos()), "\n"))
	return []edit{
		{loop.Key.Pos(), loop.X.Pos(), "runkeyNext, " + key + ", " + value + " := runkeyRange(" + lines},
		{loop.X.End(), loop.X.End(), "); runkeyNext(" + keyAddress + ", " + valueAddress + ");"},
	}
}

// isRead is whether the expression only fetches a variable, or a part of one.
func isRead(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.Ident:
		_, found := info.Uses[e].(*types.Var)
		return found
	case *ast.ParenExpr:
		return isRead(e.X)
	case *ast.StarExpr:
		return isRead(e.X)
	case *ast.SelectorExpr:
		return isRead(e.X)
	case *ast.IndexExpr:
		return isRead(e.X) && !acts(e.Index)
	}
	return false
}

// holds is whether the test is true of any part of the node that is evaluated with it.
func holds(node ast.Node, test func(ast.Node) bool) (found bool) {
	ast.Inspect(node, func(node ast.Node) bool {
		_, isFunction := node.(*ast.FuncLit)
		found = found || test(node)
		return !found && !isFunction
	})
	return found
}

// isOrdered is true of what Go evaluates from left to right.
func isOrdered(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr:
		return !info.Types[node.Fun].IsType() && info.Types[node].Value == nil
	case *ast.UnaryExpr:
		return node.Op == token.ARROW
	case *ast.BinaryExpr:
		return node.Op == token.LAND || node.Op == token.LOR
	}
	return false
}

// acts is whether evaluating it may change a variable, or wait until another goroutine has.
func acts(node ast.Node) bool {
	return holds(node, func(node ast.Node) bool {
		if call, isCall := node.(*ast.CallExpr); isCall && info.Types[call.Fun].IsBuiltin() {
			return listed(" append copy ", text(call.Fun.Pos(), call.Fun.End()))
		}
		_, isLogical := node.(*ast.BinaryExpr)
		return isOrdered(node) && !isLogical
	})
}

// readsIn lists the reads that the compiler may put off until after a later call. The arguments of
// a call are not among them.
func readsIn(expression ast.Expr) (reads []ast.Expr) {
	if info.Types[expression].Value != nil {
		return nil
	}
	if isRead(expression) {
		return []ast.Expr{expression}
	}
	switch e := expression.(type) {
	case *ast.ParenExpr:
		return readsIn(e.X)
	case *ast.UnaryExpr:
		if _, isLiteral := e.X.(*ast.CompositeLit); isLiteral || e.Op != token.AND {
			return readsIn(e.X)
		}
	case *ast.CallExpr:
		if info.Types[e.Fun].IsType() {
			return readsIn(e.Args[0])
		}
	case *ast.BinaryExpr, *ast.CompositeLit:
		for _, operand := range operands(e) {
			reads = append(reads, readsIn(operand)...)
		}
	}
	return reads
}

// subscripts are what the left side of an assignment reads.
func subscripts(target ast.Expr) []ast.Expr {
	switch e := target.(type) {
	case *ast.ParenExpr:
		return subscripts(e.X)
	case *ast.SelectorExpr:
		return subscripts(e.X)
	case *ast.StarExpr:
		return []ast.Expr{e.X}
	case *ast.IndexExpr:
		if held := info.TypeOf(e.X); held != nil {
			switch held.Underlying().(type) {
			case *types.Slice, *types.Map, *types.Pointer:
				return []ast.Expr{e.X, e.Index}
			}
		}
		return append(subscripts(e.X), e.Index)
	}
	return nil
}

// operands are the parts of a node among which only calls and receives have a fixed order.
func operands(node ast.Node) (parts []ast.Expr) {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if node.Op != token.LAND && node.Op != token.LOR {
			return []ast.Expr{node.X, node.Y}
		}
	case *ast.CallExpr:
		return node.Args
	case *ast.IndexExpr:
		return subscripts(node)
	case *ast.ReturnStmt:
		return node.Results
	case *ast.ValueSpec:
		return node.Values
	case *ast.AssignStmt:
		for _, target := range node.Lhs {
			parts = append(parts, subscripts(target)...)
		}
		return append(parts, node.Rhs...)
	case *ast.CompositeLit:
		for _, element := range node.Elts {
			if pair, isPair := element.(*ast.KeyValueExpr); isPair {
				element = pair.Value
			}
			parts = append(parts, element)
		}
	}
	return parts
}

var wrapped = map[ast.Expr]bool{}

// earlyReads passes each variable through a function, which makes it be read in its turn. The
// compiler reads most of them only after all the calls of a statement.
func earlyReads(node ast.Node) (edits []edit) {
	if e, isExpression := node.(ast.Expr); isExpression && info.Types[e].Value != nil {
		return nil
	}
	parts, followed := operands(node), false
	for i := len(parts) - 1; i >= 0; i-- {
		for _, read := range readsIn(parts[i]) {
			if followed && !wrapped[read] {
				wrapped[read] = true
				edits = append(edits, around(read, "runkeyRead(", ")")...)
			}
		}
		followed = followed || acts(parts[i])
	}
	return append(edits, earlyUpdate(node)...)
}

// earlyUpdate does the same for `x += f()`.
func earlyUpdate(node ast.Node) []edit {
	update, _ := node.(*ast.AssignStmt)
	if update == nil || update.Tok == token.ASSIGN || update.Tok == token.DEFINE ||
		!isRead(update.Lhs[0]) || !acts(update.Rhs[0]) {
		return nil
	}
	target, value := update.Lhs[0], update.Rhs[0]
	read := "= runkeyRead(" + text(target.Pos(), target.End()) + ") "
	operator := strings.TrimSuffix(update.Tok.String(), "=")
	return []edit{
		{update.TokPos, update.TokPos + token.Pos(len(operator)+1), read + operator + " ("},
		{value.End(), value.End(), ")"},
	}
}

// A hoisting gathers the calls and receives of a statement, to be made before the rest of it.
type hoisting struct {
	calls                     []ast.Expr
	hasRead, matters, refused bool
}

func isVariable(node ast.Node) bool {
	name, isName := node.(*ast.Ident)
	return isName && isRead(name)
}

func (h *hoisting) gather(parts []ast.Expr) {
	for _, part := range parts {
		_, isBinary := part.(*ast.BinaryExpr)
		_, isLiteral := part.(*ast.CompositeLit)
		switch {
		case !holds(part, isOrdered):
			h.hasRead = h.hasRead || holds(part, isVariable)
		case isOrdered(part) && !isBinary:
			h.calls = append(h.calls, part)
			h.matters = h.matters || h.hasRead && acts(part)
		case isBinary && !isOrdered(part) || isLiteral && !holds(part, hasOrderedKey):
			h.gather(operands(part))
		default:
			h.refused = true
		}
	}
}

func hasOrderedKey(node ast.Node) bool {
	pair, isPair := node.(*ast.KeyValueExpr)
	return isPair && holds(pair.Key, isOrdered)
}

// valuesOf looks inside a call that stands alone, since that may have any number of results.
func valuesOf(statement ast.Stmt) (values []ast.Expr) {
	switch statement := statement.(type) {
	case *ast.ExprStmt:
		values = []ast.Expr{statement.X}
	case *ast.ReturnStmt:
		values = statement.Results
	case *ast.AssignStmt:
		values = statement.Rhs
		for _, target := range statement.Lhs {
			if holds(target, isOrdered) {
				return nil
			}
		}
	}
	for len(values) == 1 {
		call, isCall := values[0].(*ast.CallExpr)
		if !isCall || holds(call.Fun, isOrdered) {
			break
		}
		values = call.Args
	}
	return values
}

// lateReads is the opposite of earlyReads, for what the compiler does read in its turn, such as a
// struct that goes into an interface.
func lateReads(node ast.Node) (edits []edit) {
	for _, statement := range statementsOf(node) {
		var h hoisting
		if h.gather(valuesOf(statement)); !h.matters || h.refused {
			continue
		}
		start, moved := statement.Pos(), []edit{}
		for _, call := range h.calls {
			name := "runkeyResult" + strconv.Itoa(int(call.Pos()))
			edits = append(edits, edit{start, start, name + " := " + text(call.Pos(), call.End()) + "; "})
			moved = append(moved, edit{call.Pos(), call.End(), name})
		}
		edits = append(edits, moved...)
	}
	return edits
}

// A goto may not jump over a declaration.
func hasGoto() (found bool) {
	ast.Inspect(file, func(node ast.Node) bool {
		jump, isJump := node.(*ast.BranchStmt)
		found = found || isJump && jump.Tok == token.GOTO
		return !found
	})
	return found
}

func main() {
	source, _ = io.ReadAll(os.Stdin)
	files := token.NewFileSet()
	var err error
	if file, err = parser.ParseFile(files, "snippet.go", source, parser.SkipObjectResolution); err != nil {
		panic(err)
	}
	// The imports are not read, so whatever comes from one has no type. All else does.
	config := types.Config{Error: func(error) {}}
	config.Check("main", files, []*ast.File{file}, &info)

	chance, concurrent := traits()
	if chance {
		os.Stdout.WriteString("chance\n\x00")
	}
	if concurrent {
		printVersion("pauses", pauses)
	}
	printVersion("shuffles", shuffles)
	printVersion("early", earlyReads)
	if !hasGoto() {
		printVersion("late", lateReads)
	}
}
