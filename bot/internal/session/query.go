package session

import (
	"duelbot/bot/internal/chat"
	"duelbot/games"
)

// question is a query, and the state at its place in a line.
type question struct {
	query games.Query
	state games.State
}

// spectate answers a line from someone without a seat, if it is all queries.
func (r *request) spectate(line games.Line) (answered bool) {
	moves, err := r.parse(r.match, games.Spectator, line)
	if err != nil {
		return false
	}
	var questions []question
	for _, move := range moves {
		query, asks := move.(games.Query)
		if !asks {
			return false
		}
		questions = append(questions, question{query, r.match.state})
	}
	r.answerAll(r.match, games.Spectator, questions)
	return true
}

func (r *request) answerAll(m *match, seat games.Seat, questions []question) {
	for _, q := range questions {
		if !r.admit() {
			return
		}
		if answer, err := q.query.Answer(q.state, seat); err != nil {
			r.report(m, r.fromGame(err))
		} else {
			r.postAnswer(m, answer)
		}
	}
}

func (r *request) postAnswer(m *match, answer games.Answer) {
	post := func(line games.Value) *chat.Reply {
		if answer.Secret {
			reply := r.tell(m, r.From, chat.Answer, line)
			reply.Secret = true
			return reply
		}
		return r.say(m, chat.Answer, line)
	}
	if !r.network.Rich || len(answer.Panels) == 0 {
		for _, line := range answer.Lines {
			post(line)
		}
		return
	}
	reply := post(games.Parts(answer.Lines...))
	for _, panel := range answer.Panels {
		var laidOut chat.Panel
		if panel.Title != nil {
			laidOut.Title = r.render(m, panel.Title).String()
		}
		for _, line := range panel.Lines {
			laidOut.Lines = append(laidOut.Lines, r.render(m, line))
		}
		reply.Panels = append(reply.Panels, laidOut)
	}
}
