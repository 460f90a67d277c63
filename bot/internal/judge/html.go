package judge

import (
	_ "embed"
	"html/template"
	"io"
	"path/filepath"
	"sync"
)

//go:embed page.html
var pageSource string

// The template is parsed on first use, since most runs write no page.
var page = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageSource)) })

type htmlWriter struct {
	Wording
	out     io.Writer
	started bool
}

// HTML writes one page that needs no other file and runs no script.
func (w Wording) HTML(out io.Writer) Writer { return &htmlWriter{Wording: w, out: out} }

// pageLabels are the page's own words.
type pageLabels struct {
	Language                                             string
	Title, Line, Player, Move, Start, Chart, Fault, Note string
}

func (h *htmlWriter) labels() pageLabels {
	return pageLabels{
		Language: string(h.Language), Title: h.label("title"), Line: h.label("line"), Player: h.label("player"), Move: h.label("move"),
		Start: h.label("start"), Chart: h.label("chart"), Fault: h.label("fault"), Note: h.label("note"),
	}
}

func (h *htmlWriter) start(analysed bool) error {
	if h.started {
		return nil
	}
	h.started = true
	return page().ExecuteTemplate(h.out, "head", struct {
		pageLabels
		Analysed bool
	}{h.labels(), analysed})
}

func (h *htmlWriter) Add(r Report) error {
	if err := h.start(r.Analysis != nil); err != nil {
		return err
	}
	// The page is for posting, so it leaves out the folders of whoever made it.
	if r.File != "" {
		r.File = filepath.Base(r.File)
	}
	var summary string
	if r.Analysis != nil {
		summary = r.Analysis.line
	}
	return page().ExecuteTemplate(h.out, "duel", struct {
		Report
		Labels                            pageLabels
		Versus, RulesLine, Tally, Summary string
		Rows                              []row
		Chart                             chart
		// Span is the number of columns after the line's.
		Span int
	}{r, h.labels(), r.versus, r.rulesLine, r.tally, summary, r.rows(), chartOf(r), 2 + len(r.Players)})
}

func (h *htmlWriter) Close() error {
	if err := h.start(false); err != nil {
		return err
	}
	return page().ExecuteTemplate(h.out, "foot", nil)
}
