package kings

import (
	"duelbot/games/internal/typing"
)

// keyword is a word of an order, other than its verb and its cards, by its English spelling.
type keyword string

const (
	wordOn       keyword = "on"
	wordUsing    keyword = "using"
	wordOptional keyword = "optional"
	wordAll      keyword = "all"
	wordAnyway   keyword = "anyway"
	wordCastle   keyword = "castle"
	wordWall     keyword = "wall"
	wordKing     keyword = "king"
	wordTurn     keyword = "turn"
	wordAnd      keyword = "and"
	// wordFiller means nothing.
	wordFiller keyword = "the"
)

var allKeywords = []keyword{wordOn, wordUsing, wordOptional, wordAll, wordAnyway, wordCastle, wordWall, wordKing, wordTurn, wordAnd, wordFiller}

var keywords = typing.NewKeywords(map[keyword]string{
	wordOn: "at target vs em alvo contra 対象", wordUsing: "with take regain com usando テイク リゲイン 支払い",
	wordOptional: "opcional 任意 任意コスト", wordAll: "everything everyone todos todas tudo 全員 全部 全軍", wordAnyway: "mesmo それでも",
	wordCastle: "castelo direct direto directly 城 直接 ダイレクト", wordWall: "muralha 城壁", wordKing: "rei キング",
	wordTurn: "turno ターン", wordAnd: "e + & と", wordFiller: "で を に へ の から",
})

// The everyday words of an order. Unlike keywords, each gives way to a card of its name.
var (
	prepositions = typing.NewWords("no na nos nas ao pra pro para to against onto x")
	fillers      = typing.NewWords(`a o as os um uma meu minha meus minhas an my assim por favor
		card carta unit units unidade unidades ability habilidade cost custo hand mão field campo mesa from
		手札 場 自分 私 能力 効果 カード ユニット 番`)
	ofWords = typing.NewWords("de do da of")
	// theirBefore and theirAfter say that the card next to them is the opponent's.
	theirBefore = typing.NewWords("their his her your enemy seu sua")
	theirAfter  = typing.NewWords("dele dela inimigo inimiga")
	// opponentWords stand for the other player, as their name does.
	opponentWords = typing.NewWords("opponent oponente adversário adversária 相手 敵")
)
