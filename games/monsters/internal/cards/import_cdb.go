package cards

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"time"

	_ "modernc.org/sqlite" // the driver
)

const (
	sqliteMagic = "SQLite format 3\x00"
	// journalModeAt is the two bytes of the header that are 2 in WAL mode.
	journalModeAt = 18
	cdbTimeout    = 30 * time.Second
)

// Bits of a cards.cdb that are not [Traits].
const (
	otOCG        = 0x1
	otTCG        = 0x2
	otVideoGame  = 0x10
	otPrerelease = 0x100
	otRush       = 0x200

	typeSpecialOnly = 0x2000000
	typeSkill       = 0x8000000
	typeAction      = 0x10000000
)

// originOf goes by where a card was released, since programs disagree on the other bits of
// "ot": 0x8 is "illegal" in EDOPro, and "released in Simplified Chinese" in YGOPro.
func originOf(ot, kind int64) origin {
	switch {
	case kind&(typeSkill|typeAction) != 0:
		return skillCard
	case ot&otRush != 0:
		return rushCard
	case ot == 0 || ot&(otOCG|otTCG|otPrerelease) != 0:
		return official
	case ot&otVideoGame != 0:
		return videoGameCard
	}
	return unofficialCard
}

// cdbQuery casts its numbers, since files declare all manner of types for them.
const cdbQuery = `SELECT CAST(d.id AS INT), CAST(ifnull(d.ot, 0) AS INT), CAST(ifnull(d.alias, 0) AS INT),
	CAST(ifnull(d.type, 0) AS INT), CAST(ifnull(d.atk, 0) AS INT), CAST(ifnull(d.def, 0) AS INT),
	CAST(ifnull(d.level, 0) AS INT), CAST(ifnull(d.race, 0) AS INT), CAST(ifnull(d.attribute, 0) AS INT),
	substr(ifnull(t.name, ''), 1, 1000), substr(ifnull(t."desc", ''), 1, 4000)
	FROM datas d JOIN texts t ON t.id = d.id`

func readCDB(data []byte) ([]*entry, error) {
	ctx, cancel := context.WithTimeout(context.Background(), cdbTimeout)
	defer cancel()
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Close()

	var entries []*entry
	if err = load(ctx, conn, data); err == nil {
		entries, err = readRows(ctx, conn)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read this SQLite file as a cards.cdb: %w", err)
	}
	return entries, nil
}

// load makes a connection's database a copy of a file's bytes.
func load(ctx context.Context, conn *sql.Conn, data []byte) error {
	// A database in memory cannot be in WAL mode.
	if len(data) > journalModeAt+1 && data[journalModeAt] == 2 {
		data = slices.Clone(data)
		data[journalModeAt], data[journalModeAt+1] = 1, 1
	}
	err := conn.Raw(func(driver any) error {
		loader, ok := driver.(interface{ Deserialize([]byte) error })
		if !ok {
			return errors.ErrUnsupported
		}
		return loader.Deserialize(data)
	})
	if err != nil {
		return err
	}
	// A view could compute for ever.
	const tables = `SELECT count(*) FROM sqlite_master WHERE type = 'table' AND lower(name) IN ('datas', 'texts')`
	var count int
	if err := conn.QueryRowContext(ctx, tables).Scan(&count); err != nil {
		return err
	}
	if count != 2 {
		return errors.New(`it lacks the tables "datas" and "texts"`)
	}
	return nil
}

func readRows(ctx context.Context, conn *sql.Conn) ([]*entry, error) {
	rows, err := conn.QueryContext(ctx, cdbQuery)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var entries []*entry
	for count := 1; rows.Next(); count++ {
		var p printed
		var id, ot, alias, kind, race, attribute int64
		if err := rows.Scan(&id, &ot, &alias, &kind, &p.atk, &p.def, &p.level, &race, &attribute, &p.name, &p.text); err != nil {
			return nil, err
		}
		// The higher bytes of a Level hold Pendulum Scales.
		p.traits, p.level = Traits(kind), p.level&0xff
		switch {
		case count > maxImported:
			return nil, errTooManyCards
		case id < 1 || id > math.MaxUint32 || !p.traits.Any(Monster|Spell|Trap|typeSkill|typeAction):
			continue // no deck can hold it
		}
		e := p.entry(uint32(id))
		e.alias, e.origin, e.specialOnly = uint32(alias), originOf(ot, kind), kind&typeSpecialOnly != 0
		e.attribute, e.race = lowestBit(attribute), lowestBit(race)
		entries = append(entries, e)
	}
	return entries, rows.Err()
}

// lowestBit counts from 1, and is 0 if no bit is set.
func lowestBit(n int64) uint8 { return uint8((bits.TrailingZeros64(uint64(n)) + 1) % 65) }
