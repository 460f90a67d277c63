package kings

import (
	"errors"
	"strings"
	"testing"

	"duelbot/games"
)

// sayAs plays a line at a table whose players have names.
func (d *table) sayAs(seat games.Seat, line games.Line) error {
	d.t.Helper()
	line.Prefix, line.Players = "!", []games.Player{{Short: "Ann", Nick: "Ann"}, {Short: "Bob", Nick: "bob_99"}}
	moves, err := d.Parse(seat, line)
	for i := 0; i < len(moves) && err == nil; i++ {
		err = d.match.Apply(seat, moves[i])
	}
	return err
}

func TestEverydayWaysToTypeATurn(t *testing.T) {
	for _, line := range []string{
		"jogo h1 no ou1 e depois jogo a red fox com o dado 2, aí ataco o castelo e passo a vez kkkk",
		"vou jogar a carta h1 na hen do Bob. Invoco h 2 com água 🔥. Ataco o Bob com todo mundo! Terminei",
		"eu jogo h1 na hen dele e jogo h2 no campo com d2 e ataco com a fox o castelo inimigo e passo",
		"I'll cast Wall of Fire at Bob's hen, then summon my fox with a water die and attack the enemy, end my turn please :D",
		"play h1 on their u1 and play h2 (d2) and then attack @bob_99 with everything. done lol",
		"炎の壁をou1に使う。狐を水で召喚。狐で城に攻撃。ターンエンド",
		"相手のu1に炎の壁を発動します！手札から赤い狐をd2で場に出します！全員で攻撃します！ターンを終了しますｗ",
		"じゃあ、炎の壁をou1に使って、狐をd2で召喚して城をu1で攻撃してターンエンドで。",
		"手札 の炎の壁をou1に出す。召喚狐 d2。Bobにアタック。おわり😊",
		"炎の壁をou1に使う。d2で狐召喚。全員攻撃。ターンエンド",
		"ou1に炎の壁発動。d2で赤い狐 召喚します。狐で城攻撃してターンエンド",
		"発動 炎の壁 ou1。狐を、d2で、出す。攻撃 します。ターンエンド です",
	} {
		t.Run(line, func(t *testing.T) {
			d := typedScene(t)
			must(t, d.sayAs(ann, games.Line{Text: line, Marked: true}))
			d.want("u: Red Fox", "ou:", "wall: 15/12", "turn: 4 bob")
		})
	}
}

func TestADoubtfulLineIsNotPlayed(t *testing.T) {
	for code, lines := range map[string][]string{
		"question": {
			"end?", "ターンエンド？", "ターンエンド ？", "attack all?", "play h2; end?", "jogo h5 custa quanto", "play h2 🤔", "攻撃しますか", "攻撃 できる",
			"狐を出せる？", "狐を召喚していい", "u1で攻撃するの", "ターンエンドって", "狐を召喚？", "狐召喚？", "狐召喚できる", "ターンエンドかな",
		},
		"negation": {
			"attack não", "não ataco", "I don't attack", "attack all no", "attack no, wait", "play h2 no optional", "jogar h5 não", "end ❌", "jogo h2 e não ataco",
			"攻撃しない", "攻撃 しない", "狐を出さない", "狐召喚しない", "狐出さない", "狐は出しません", "狐を召喚。攻撃はしない", "ターンエンドしません", "攻撃。やっぱりやめる", "サイコロ追加なし",
		},
		"usage":           {"attack all later", "attack all ou1", "attack with u1 and u2", "end 2", "terminar o duelo", "fim depois", "ターンエンド前に"},
		"no_such_card":    {"jogo h5 depois", "play h5 is useless"},
		"nothing_to_pass": {"pass", "パス"},
	} {
		for _, line := range lines {
			t.Run(line, func(t *testing.T) {
				d := lay(t, scene{cards: typedCards, ann: half{hand: "Wall of Fire, Red Fox, Red Hen, Tripwire, Scouting", units: "Red Hen"}, bob: half{units: "Red Hen"}})
				d.refuse(ann, line, code)
				d.want("turn: 3 ann", "#h: 5", "ou: Red Hen")
			})
		}
	}
}

func TestOtherBotsCommandsAndTalkAreNoMoves(t *testing.T) {
	d := typedScene(t)
	for _, text := range []string{"weather", "weather, then attack", "buy sword", "roll 2d6", "no", "show attack", "場所はどこ", "今日の天気", "天気確認", "音楽プレイ", "おみくじを引く"} {
		if err := d.sayAs(ann, games.Line{Text: text, Marked: true}); !errors.Is(err, games.ErrTalk) {
			t.Errorf("!%s gave %v, want talk", text, err)
		}
	}
	d.ann("play Scouting")
	for _, text := range []string{"ターンエンド", "vou atacar", "2?", "no 2", "2 kkk", "a 2", "u 2", "Bob", "2 não"} {
		if err := d.sayAs(ann, games.Line{Text: text}); !errors.Is(err, games.ErrTalk) {
			t.Errorf("%q gave %v, want talk", text, err)
		}
	}
}

func TestEverydayQueries(t *testing.T) {
	d := typedScene(t)
	for line, want := range map[string]string{
		"hand?": "you.hand", "ver minha mão": "you.hand", "手札を見る": "you.hand", "手札 を見せて": "you.hand", "手札？": "you.hand",
		"show the board": "board.player", "場": "board.player", "墓地": "board.no_discards", "狐を見る": "Red Fox",
	} {
		if got := d.ask(ann, line); !strings.Contains(got, want) {
			t.Errorf("%q is answered with %s", line, got)
		}
	}
}

func TestACardMayBeNamedWithEverydayWords(t *testing.T) {
	for name, line := range map[string]string{
		"Live and Die": "play live and die and end", "No Mercy": "play no mercy; end", "Never": "play never; end", "Not Today": "jogo a not today e fim",
		"Nocturne": "play noc; end", "Agora": "play agora; end", "Who Goes There?": `play "who goes there?"; end`,
		"何でも屋": "何でも屋を召喚。ターンエンド", "見えない壁": "出す 見えない壁。エンド", "復活の儀式": "復活 の儀式を出す。エンド", "眠らない番兵": "眠らない番兵を出す。エンド",
	} {
		t.Run(name, func(t *testing.T) {
			d := lay(t, scene{cards: invented{unitCard(`"`+name+`"`, "N1", "sword 1/1")}, ann: half{hand: name}})
			d.ann(line)
			d.want("u: "+name, "turn: 4 bob")
		})
	}
}

func TestTheOpponentsCardIsNeverTakenForOnesOwn(t *testing.T) {
	d := lay(t, scene{
		cards: append(invented{magicCard("Zap", "N1", "star 9 to one unit")}, typedCards...),
		ann:   half{hand: "Zap", units: "Red Hen"}, bob: half{units: "Red Hen"},
	})
	d.refuse(ann, "play zap on hen", "ambiguous")
	d.ann("play zap on their hen")
	d.want("u: Red Hen", "ou:")
}

func TestAnAnswerWithAnUnknownWordIsNotPlayed(t *testing.T) {
	d := lay(t, scene{cards: typedCards, settings: "counter_mode=ask", ann: half{hand: "Wall of Fire", units: "Red Fox"}, bob: half{units: "Red Hen", magic: "Tripwire"}})
	d.ann("play h1")
	d.bob("passo a vez")
	d.refuse(ann, "pick ou1 later", "no_such_card")
	d.ann("escolho o ou1", "attack")
	d.refuse(bob, "ativo s1 depois", "no_such_card")
	d.bob("ativo o s1")
	d.want("u:", "ou:", "turn: 3 ann")
}
