package cards

// group is a description of cards, such as "all your other fire units".
type group struct {
	Target
	noun, plural bool
	count        int
}

var groupRules = []rule[group]{
	{word(`(?:or|か|又は|または) (?:the )?(?P<side>your|enemy|自分|相手)?の? (?:castle|城)`), func(p *parser, g *group, m match) {
		g.OrCastle = true
		p.Require(m["side"] == "" || meaning(m["side"], sideWords) == g.Side, "the units and the castle must be of the same side")
	}},
	{word(`(?:of|or|with|the|any)\b`, `好きな`, `[のか・/]`), nil},
	{word(`(?:all|every|each)\b`, `全て`, `すべて`, `全体`), func(_ *parser, g *group, _ match) { g.Scope = Every }},
	{word(`(?:an?|one)\b`), func(_ *parser, g *group, _ match) { g.count = 1 }},
	{word(`(?:an)?other\b`, `他`), func(_ *parser, g *group, _ match) { g.Filter.Other = true }},
	{word(`(?P<side>your\b|enemy\b|自分|相手)`), func(p *parser, g *group, m match) {
		setOnce(p, &g.Side, meaning(m["side"], sideWords), "the side")
	}},
	{word(`cost {n} or less`, `{n} コスト以下`, `コスト {n} 以下`), func(p *parser, g *group, m match) {
		setOnce(p, &g.Filter.MaxCost, new(p.number(m["n"], 0, maxNumber)), "the highest cost")
	}},
	{word(`{n}[枚体]?`), func(p *parser, g *group, m match) { setOnce(p, &g.count, p.amount(m["n"]), "the number of cards") }},
	{word(`named?\s(?P<name>\S+)`, `名称 {name}(?P<ahead>の|ユニット|マジック|カード|\d+[枚体]|$)`), func(p *parser, g *group, m match) {
		setOnce(p, &g.Filter.Named, p.set.namePart(p.name(m["name"])), "the name")
		g.noun = true
	}},
	{word(`(?P<element>` + elementName + `)`), func(p *parser, g *group, m match) { g.Filter.Elements |= p.elements(m["element"]) }},
	{word(`(?:(?P<unit>unit|ユニット)|(?P<magic>magic|マジック)|card|カード)(?P<plural>s\b)?`), func(_ *parser, g *group, m match) {
		g.noun, g.plural = true, m["plural"] != ""
		g.Filter.Units = g.Filter.Units || m["unit"] != ""
		g.Filter.Magic = g.Filter.Magic || m["magic"] != ""
	}},
}

var sideWords = map[Side][]string{Yours: {"your", "自分"}, Enemy: {"enemy", "相手"}}

func (p *parser) group(text string) group {
	var g group
	scan(p, groupRules, text, &g, `a part of a target such as "an enemy unit of cost 3 or less" or "all your fire units"`)
	p.Require(g.noun, "%q needs one of the words unit, magic and card", p.written(text))
	p.Require(g.Filter.Elements != Wild, "name five elements at most")
	if g.Filter.Units && g.Filter.Magic {
		g.Filter.Units, g.Filter.Magic = false, false
	}
	return g
}

// pileCards describes cards that are not on the field.
func (p *parser) pileCards(text string) (filter Filter, count int) {
	g := p.group(text)
	p.Require(g.Side != Enemy && g.Scope != Every && !g.OrCastle, "this takes a number of cards from your own pile")
	return g.Filter, max(g.count, 1)
}

var targetRules = []rule[Target]{
	{whole(`this (?:unit|magic|card)`, `itself`, `この(?:ユニット|マジック|カード)`, `自身`), func(_ *parser, t *Target, _ match) { t.Scope = Self }},
	{whole(`that (?:unit|magic|card)`, `it`, `その(?:ユニット|マジック|カード)`), func(_ *parser, t *Target, _ match) { t.Scope = That }},
	{whole(`(?:the )?(?P<side>your|enemy|自分|相手)の? (?:castle(?: or wall)?|城(?:か城壁)?)`), func(_ *parser, t *Target, m match) {
		t.Scope, t.Side = TheCastle, meaning(m["side"], sideWords)
	}},
	{whole(`{cards}`), func(p *parser, t *Target, m match) {
		g := p.group(m["cards"])
		p.Require(g.count <= 1, "a target is one card or all that fit; for two, write the effect twice")
		if *t = g.Target; t.Scope != Every && (g.count == 1 || !g.plural) {
			t.Scope = One
		} else {
			t.Scope = Every
		}
	}},
}

func (p *parser) target(text string) Target {
	var t Target
	apply(p, targetRules, text, &t)
	return t
}
