// Statements prepares the measured statements of one package, whose files are its arguments. The
// statements are in the last. It changes the files in place, and leaves any mistake to the compiler.
//
// It gives the statements the imports that they use. With -keep, it also has them call copies of the
// package's functions that are never inlined. Otherwise the constants and the unused result of a
// statement would change the code that is being measured.
package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"sort"
	"strconv"
	"strings"
)

const copyPrefix = "runkeyKept"

type insertion struct {
	at   int
	text string
}

type source struct {
	name, text string
	tree       *ast.File
	insertions []insertion
}

var (
	positions = token.NewFileSet()
	sources   []*source
	info      = types.Info{Uses: map[*ast.Ident]types.Object{}}
	done      = map[ast.Node]bool{}
)

func offset(at token.Pos) int { return positions.PositionFor(at, false).Offset }

func (s *source) insert(at int, text string) {
	s.insertions = append(s.insertions, insertion{at, text})
}

func (s *source) save() {
	sort.SliceStable(s.insertions, func(i, j int) bool { return s.insertions[i].at > s.insertions[j].at })
	for _, each := range s.insertions {
		s.text = s.text[:each.at] + each.text + s.text[each.at:]
	}
	if len(s.insertions) > 0 && os.WriteFile(s.name, []byte(s.text), 0600) != nil {
		os.Exit(1)
	}
}

// keep copies the function that is declared there, under the line numbers of the original.
func keep(declared token.Pos) bool {
	for _, s := range sources {
		for _, declaration := range s.tree.Decls {
			function, isFunction := declaration.(*ast.FuncDecl)
			if !isFunction || function.Name.Pos() != declared || function.Body == nil {
				continue
			}
			if start := positions.PositionFor(function.Pos(), false); !done[function] {
				whole, _ := filepath.Abs(s.name) // versions differ on what a relative name means
				s.insert(len(s.text), "\n//go:noinline\n//line "+whole+":"+
					strconv.Itoa(start.Line)+":1\n"+s.text[offset(function.Pos()):offset(declared)]+
					copyPrefix+s.text[offset(declared):offset(function.End())]+"\n")
			}
			done[function] = true
			return true
		}
	}
	return false
}

func importedAs(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	imported := strings.Trim(spec.Path.Value, "\"`")
	if _, err := strconv.Atoi(strings.TrimPrefix(path.Base(imported), "v")); err == nil {
		imported = path.Dir(imported) // as in math/rand/v2
	}
	return path.Base(imported)
}

func addImport(to *source, name string) {
	for _, s := range sources {
		for _, spec := range s.tree.Imports {
			if importedAs(spec) != name {
				continue
			}
			if s != to && !done[spec] {
				to.insert(offset(to.tree.Name.End()), "; import "+name+" "+spec.Path.Value)
			}
			done[spec] = true
			return
		}
	}
}

func prepare(s *source, statement *ast.FuncDecl, keeping bool) {
	ast.Inspect(statement.Body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if name, isName := node.X.(*ast.Ident); isName && info.Uses[name] == nil {
				addImport(s, name.Name)
			}
		case *ast.Ident:
			if function, isFunction := info.Uses[node].(*types.Func); isFunction && keeping && keep(function.Pos()) {
				s.insert(offset(node.Pos()), copyPrefix)
			}
		}
		return true
	})
}

func main() {
	var trees []*ast.File
	for _, name := range os.Args[2:] {
		text, _ := os.ReadFile(name)
		tree, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		if err != nil {
			return
		}
		sources, trees = append(sources, &source{name: name, text: string(text), tree: tree}), append(trees, tree)
	}
	// The imports are not read, so whatever comes from one has no type. All else does.
	config := types.Config{Error: func(error) {}}
	config.Check("main", positions, trees, &info)

	last := sources[len(sources)-1]
	for _, declaration := range last.tree.Decls {
		if function, is := declaration.(*ast.FuncDecl); is && strings.HasPrefix(function.Name.Name, "runkeyStatement") {
			prepare(last, function, os.Args[1] == "-keep")
		}
	}
	for _, s := range sources {
		s.save()
	}
}
