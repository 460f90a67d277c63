package decklist

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"duelbot/games/internal/cardname"
	"duelbot/games/internal/lazy"
)

// delimiters part the cells of a row: in a spreadsheet's clipboard, Markdown, and both kinds of CSV.
const delimiters = "\t|;,"

// column is what a table's column holds.
type column int

const (
	otherColumn column = iota
	nameColumn
	countColumn
	idColumn
	sectionColumn
)

// columnNames fit the key of a cell in a table's first row.
var columnNames = [...]lazy.Pattern{
	nameColumn:    lazy.Regexp(`^(?:(?:card|product|english) ?)?name$|^(?:cards?|cartas?|nome(?: d[ae] carta)?|item|produto|カード名?|名前|ชื่อ(?:การ์ด)?)$`),
	countColumn:   lazy.Regexp(`^(?:\pL+ )?(?:qty|qt|qtde?|qnt|quant|quantity|quantidade|count|copies|copias|amount|枚数|จํานวน|in deck|no deck)(?: \pL+){0,2}$`),
	idColumn:      lazy.Regexp(`^(?:card ?)?(?:id|passcode|password|code|codigo|senha)$`),
	sectionColumn: lazy.Regexp(`^(?:deck ?)?(?:deck|section|part|zone|board|pile|location|secao|parte|zona|local|区分)$`),
}

// table is what a table's first row said about its columns.
type table[S comparable] struct {
	// delimiter is 0 until there is such a row.
	delimiter rune
	columns   []column
	// sections are by column, where the parts of a deck stand side by side.
	sections []S
}

func cells(line string, delimiter rune) []string {
	if !strings.ContainsRune(line, delimiter) {
		return nil
	}
	rows := csv.NewReader(strings.NewReader(strings.ReplaceAll(line, string(delimiter)+` "`, string(delimiter)+`"`)))
	rows.Comma, rows.LazyQuotes = delimiter, true
	row, err := rows.Read()
	// Only CSV quotes its cells for certain, and a name may start with a quotation mark.
	if err != nil || slices.ContainsFunc(row, func(cell string) bool { return strings.ContainsAny(cell, "\t|") }) {
		row = strings.Split(line, string(delimiter))
	}
	for i, cell := range row {
		row[i] = withoutTabs(cell)
	}
	return row
}

func isCountColumn(cell string) bool {
	return columnNames[countColumn]().MatchString(cardname.Key(cell))
}

func isBlank(cell string) bool { return cardname.Key(cell) == "" }

// readColumnNames reports whether a line is the first row of a table, and remembers it.
func (r *reader[S]) readColumnNames(line string) bool {
	for _, delimiter := range delimiters {
		row := cells(line, delimiter)
		t := table[S]{delimiter: delimiter, columns: make([]column, len(row))}
		var section S
		named, headings := 0, 0
		for i, cell := range row {
			key := cardname.Key(cell)
			for c := nameColumn; c <= sectionColumn; c++ {
				if columnNames[c]().MatchString(key) {
					t.columns[i] = c
					named++
				}
			}
			// Before the names, "#" numbers the rows.
			if cell == "#" && slices.Contains(t.columns, nameColumn) && !slices.ContainsFunc(row, isCountColumn) {
				t.columns[i] = countColumn
			}
			if h := r.heading(cell); h.level > aboutDeck {
				section = h.section
				headings++
			}
			t.sections = append(t.sections, section)
		}
		switch {
		case headings >= 2 && (delimiter == '\t' || delimiter == '|') && !slices.ContainsFunc(row, r.namesCard):
			t.columns = nil
		case slices.ContainsFunc(row, countCell().MatchString) || slices.ContainsFunc(row, r.namesCard):
			continue
		case slices.Contains(t.columns, nameColumn) || named >= 2 && slices.Contains(t.columns, idColumn):
			t.sections = nil
		default:
			continue
		}
		r.table = t
		return true
	}
	return false
}

var (
	countCell = lazy.Regexp(`^[xX×]? ?([+-]?\d\d?)(?:[.,]0+)? ?[xX×枚]?$`)
	hasLetter = lazy.Regexp(`\pL`)
)

// readRow reads a line as a row of a table, if it is one.
func (r *reader[S]) readRow(line string) bool {
	if r.readColumnNames(line) {
		return true
	}
	if r.table.delimiter != 0 {
		if row := cells(line, r.table.delimiter); row != nil && (r.readByColumns(row) || r.readCells(row)) {
			return true
		}
	}
	for _, delimiter := range delimiters {
		row := cells(line, delimiter)
		filled := slices.DeleteFunc(slices.Clone(row), isBlank)
		// Typed lists have commas and semicolons too, but no count that stands alone.
		typed := (delimiter == ',' || delimiter == ';') && (!slices.ContainsFunc(row, r.isLoneCount) ||
			r.namesCard(line) || slices.ContainsFunc(row, r.hasOwnCount))
		if len(filled) > 1 && !typed {
			return r.readCells(row)
		}
	}
	return false
}

func (r *reader[S]) isLoneCount(cell string) bool {
	return countCell().MatchString(cell) && !r.Known(cell)
}

func (r *reader[S]) hasOwnCount(cell string) bool {
	entry := r.entry(cell).entry
	return entry.Counted && r.Known(entry.Name) && hasLetter().MatchString(entry.Name)
}

// readByColumns reads a row whose columns have names, unless it does not fit them.
func (r *reader[S]) readByColumns(row []string) bool {
	if first := slices.Index(r.table.columns, nameColumn); slices.Contains(r.table.columns[first+1:], nameColumn) &&
		slices.Contains(r.table.columns[slices.Index(r.table.columns, countColumn)+1:], countColumn) {
		return false // several tables stand side by side
	}
	cell := func(c column) string {
		if i := slices.Index(r.table.columns, c); i >= 0 && i < len(row) {
			return row[i]
		}
		return ""
	}
	name, count := cell(nameColumn), cell(countColumn)
	if id := cell(idColumn); !r.Known(name) && (r.Known(id) || name == "") {
		name = id
	}
	if isBlank(name) || count != "" && !countCell().MatchString(count) || len(row) > len(r.table.columns) && !isBlank(row[len(r.table.columns)]) ||
		!r.Known(name) && r.heading(name).level != noHeading {
		return false
	}
	if h := r.heading(cell(sectionColumn)); h.level > aboutDeck {
		r.add(item[S]{heading: heading[S]{level: sectionHeading, section: h.section}})
	} else {
		r.readSectionCell(row)
	}
	r.add(r.cellEntry(name, count))
	return true
}

// readCells tells the cells of a row by what they hold. It reports false if none could be a card.
func (r *reader[S]) readCells(row []string) bool {
	names := r.nameCells(row)
	if len(names) == 0 {
		return false
	}
	r.readSectionCell(row)
	firstCount := slices.IndexFunc(row, countCell().MatchString)
	for _, i := range names {
		at := firstCount
		// The count is beside its name, on the same side all along the row.
		if beside := i + 1; firstCount >= 0 {
			if firstCount < names[0] {
				beside = i - 1
			}
			if beside < len(row) && countCell().MatchString(row[beside]) || len(names) > 1 {
				at = beside
			}
		}
		count := ""
		if at >= 0 && at < len(row) && at != i {
			count = row[at]
		}
		it := r.cellEntry(row[i], count)
		if i < len(r.table.sections) {
			it.entry.Section, it.placed = r.table.sections[i], true
		}
		r.add(it)
	}
	return true
}

// nameCells finds the cells that name cards: by whole names, or else by an id, or else the first with words.
func (r *reader[S]) nameCells(row []string) []int {
	var names, ids, others []int
	for i, cell := range row {
		switch words := hasLetter().MatchString(undecorated(cell)) && !countCell().MatchString(cell); {
		case words && r.namesCard(cell):
			names = append(names, i)
		case len(cell) >= 4 && r.Known(cell):
			ids = append(ids, i)
		case !words:
		case r.heading(cell).level == aboutDeck && len(names)+len(ids)+len(others) == 0:
			return nil // a total
		case r.heading(cell).level != noHeading:
		case r.table.sections != nil || i < len(r.table.columns) && r.table.columns[i] == nameColumn || r.entry(cell).entry.Counted && len(names) > 0:
			names = append(names, i)
		default:
			others = append(others, i)
		}
	}
	for _, found := range [][]int{names, ids, others[:min(len(others), 1)]} {
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// readSectionCell follows a cell such as "Side". One such as "Spell" only tells the card's type.
func (r *reader[S]) readSectionCell(row []string) {
	for _, cell := range row {
		if h := r.heading(cell); h.level == sectionHeading && !r.Known(cell) {
			r.add(item[S]{heading: h})
			return
		}
	}
}

func (r *reader[S]) cellEntry(name, count string) item[S] {
	it := r.entry(name)
	if parts := countCell().FindStringSubmatch(count); parts != nil && !r.hasOwnCount(name) {
		if it.entry.Counted {
			it.entry.Name = cardname.Clean(name, MaxName) // its number was a part of the name
		}
		it.entry.Count, _ = strconv.Atoi(parts[1]) // two digits at most
		it.entry.Counted = true
	}
	return it
}
