package duelo

import (
	"slices"

	"duelbot/games/internal/typing"
)

// cue is what speaks against a command in a line being a move.
type cue int

const (
	noCue cue = iota
	// comment is talk about a move: "que ataque", "usei furia", a quotation. Totals that fit outweigh it.
	comment
	// denial is a question, a supposition or a no. Only the rest of the duel can outweigh it.
	denial
)

// endsClause also counts totals as an end, since people leave out the comma after them.
func (t *token) endsClause() bool {
	return t.kind == edgeToken || t.kind == effectToken || t.isSign(",.;:!?…—") || t.used && t.kind == numberToken || t.text == "mas" || t.text == "but"
}

func (t *token) asks() bool { return t.kind == signToken && typing.HasQuestionMark(t.text) }

// clauseEnd is the place of what ends the clause that i is in.
func (ts tokens) clauseEnd(i int) int {
	for i++; !ts.at(i).endsClause() && !ts.at(i).asks(); {
		i++
	}
	return i
}

// nextWord skips decoration such as markdown and emoji, to either side of i.
func (ts tokens) nextWord(i, step int) int {
	for i += step; ts.at(i).kind == signToken && !ts.at(i).endsClause() && !ts.at(i).asks(); {
		i += step
	}
	return i
}

// cueAt weighs the words around the command at i.
func (ts tokens) cueAt(i int) cue {
	found := max(ts.cueBefore(i), ts.cueAfter(i))
	if ts[i].quoted || ts[i].spelling == pastTense || ts.isQuotation() {
		found = max(found, comment)
	}
	return found
}

// isQuotation reports whether the line repeats another: "> FURIA" or "<Ana> FURIA".
func (ts tokens) isQuotation() bool {
	return ts.at(0).isSign(">") && !ts.at(1).isSign(">") || ts.at(0).isSign("<") && ts.at(1).kind != spellToken && ts.at(2).isSign(">")
}

func (ts tokens) cueBefore(i int) cue {
	for i = ts.nextWord(i, -1); ; i = ts.nextWord(i, -1) {
		switch t := ts.at(i); {
		case t.in(denyingWords), t.in(supposingWords):
			// In "ATAQUE não FURIA" the no belongs to the first command.
			if t.in(retractions) && ts.at(i-1).isSpell() {
				return noCue
			}
			return denial
		case t.in(commentsBefore):
			// "que" also joins clauses, as in "acho que vou de FURIA" and "segura que lá vai FURIA".
			if next := ts.at(ts.nextWord(i, +1)); (t.text == "que" || t.text == "q") && !next.isSpell() {
				return noCue
			}
			return max(comment, ts.cueBefore(i))
		case t.kind == wordToken && typing.IsJoiner(t.text) && ts.at(i-1).isSpell():
			return ts.cueBefore(i - 1)
		case !t.in(leadWords) && t.kind != nameToken:
			return noCue
		}
	}
}

func (ts tokens) cueAfter(i int) cue {
	end, next := ts.clauseEnd(i), ts.nextWord(i, +1)
	if ts.at(next).isSign(",.…") {
		// "ATAQUE... não, pera" and "FURIA, mentira" take the command back.
		for ts.at(next).isSign(",.…") {
			next++
		}
		if ts.at(next).in(retractions) && ts.at(ts.nextWord(next, +1)).endsClause() {
			return denial
		}
		return noCue
	}
	for ts.at(end).isSign("!") {
		end++
	}
	afterNext := ts.at(ts.nextWord(next, +1))
	switch {
	case ts.at(end).asks(), ts.at(next).text == "ou", ts.at(next).text == "or",
		slices.ContainsFunc(ts[i:min(end, len(ts))], func(t token) bool { return t.kind == signToken && typing.HasNegatingEmoji(t.text) }),
		ts.at(next).in(retractions) && (afterNext.endsClause() || afterNext.isSpell()):
		return denial
	case ts.at(next).in(commentsAfter) && !ts.at(next).used, ts.at(next).in(denyingWords) && ts.at(next).text != "sem":
		return comment
	}
	// "FURIA 11/12?" may doubt only the sum.
	for ts.at(end).used || ts.at(end).isSign("])") {
		end++
	}
	if ts.at(end).asks() {
		return comment
	}
	return noCue
}
