package store

import (
	"context"
	"fmt"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

// maxDamageReports is enough to show that a file is damaged, and how widely.
const maxDamageReports = 10

// Verify runs SQLite's integrity and foreign key checks, and returns a sentence for each
// problem. It reads the whole file and writes nothing, whatever the schema version.
// The error is for a check that could not be run.
func (s *Store) Verify(ctx context.Context) (problems []string, err error) {
	problems, err = s.damage(ctx)
	if err == nil && len(problems) == 0 {
		// In a damaged file, missing rows would only repeat the news.
		problems, err = s.brokenReferences(ctx)
	}
	switch {
	case sqliteCode(err) == sqlite3.SQLITE_CORRUPT:
		return append(problems, "the file is damaged: a part of it cannot be read"), nil
	case err != nil:
		return nil, fmt.Errorf("verify the database: %w", err)
	}
	return problems, nil
}

func (s *Store) damage(ctx context.Context) (problems []string, err error) {
	reports, err := s.texts(ctx, fmt.Sprintf("PRAGMA integrity_check(%d)", maxDamageReports))
	for line := range strings.SplitSeq(strings.Join(reports, "\n"), "\n") {
		// SQLite heads its reports with "*** in database main ***".
		if line != "" && line != "ok" && !strings.HasPrefix(line, "***") {
			problems = append(problems, "the file is damaged: "+line)
		}
	}
	return problems, err
}

func (s *Store) brokenReferences(ctx context.Context) ([]string, error) {
	return s.texts(ctx, `SELECT format(iif(count(*) = 1,
			'%d row of the table "%s" belongs to a row of "%s" that is missing',
			'%d rows of the table "%s" belong to rows of "%s" that are missing'), count(*), "table", parent)
		FROM pragma_foreign_key_check GROUP BY "table", parent ORDER BY "table", parent`)
}

// texts returns a query's one column, as far as it could be read.
func (s *Store) texts(ctx context.Context, query string) (texts []string, err error) {
	rows, err := s.readers.db.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		text, err := scanOne[string](rows)
		if err != nil {
			return texts, err
		}
		texts = append(texts, text)
	}
	return texts, rows.Err()
}
