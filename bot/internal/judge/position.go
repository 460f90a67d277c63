package judge

import "duelbot/games"

// A line's number in the file says little about its place in the chat: an export may give
// twenty lines to each message, or put them all on one. So while duels are being found, a
// line's Number is a position, which holds both, and sorts by place.
const numberBits = 32

func position(place, number int) int { return place<<numberBits | numberAt(number) }

// placeAt counts the lines of chat up to a position.
func placeAt(position int) int { return position >> numberBits }

func numberAt(position int) int { return position & (1<<numberBits - 1) }

// byPlace numbers a transcript's lines by place, and returns the way back to their positions.
func byPlace(t games.Transcript) (games.Transcript, func(place int) int) {
	positions := make(map[int]int, len(t.Entries)+1)
	placed := func(entry games.Entry) games.Entry {
		positions[placeAt(entry.Line)] = entry.Line
		entry.Line = placeAt(entry.Line)
		return entry
	}
	entries := make([]games.Entry, len(t.Entries))
	for i, entry := range t.Entries {
		entries[i] = placed(entry)
	}
	t.Opening, t.Entries = placed(t.Opening), entries
	return t, func(place int) int { return positions[place] }
}

// renumber changes every line number in a verdict.
func renumber(v *games.Verdict, change func(int) int) {
	v.FirstGarbled = change(v.FirstGarbled)
	for i := range v.Turns {
		v.Turns[i].Line = change(v.Turns[i].Line)
	}
	for _, findings := range [][]games.Finding{v.Faults, v.Notes} {
		for i := range findings {
			findings[i].Line = change(findings[i].Line)
		}
	}
}

// numbered turns a duel's positions into the file's line numbers.
func (d Duel) numbered() Duel {
	d.Line, d.Garbled = numberAt(d.Line), numberAt(d.Garbled)
	renumber(&d.Verdict, numberAt)
	return d
}
