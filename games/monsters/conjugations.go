package monsters

// conjugations are the forms in which people say a verb in a sentence. They are read only
// in a duel, and so take no name from the bot's commands. Conceding has none on purpose.
var conjugations = map[verb]string{
	verbSummon: "invoco invoca invoque sumonar sumono", verbSet: "baixo baixa baixe seto seta", verbAttack: "ataco ataca",
	verbActivate: "ativo ativa ative uso usa", verbEnd: "encerro encerra encerre terminar termino termina finalizar finalizo finaliza endturn",
	verbPass: "passa passe", verbDone: "pronta terminei acabei", verbPick: "escolhe escolha", verbChain: "encadeio encadeia",
	verbFlip: "viro vira vire", verbEquip: "equipo equipa", verbUnequip: "desequipo desequipa", verbHold: "seguro segura",
	verbRespond: "respondo", verbDiscard: "descarto descarta", verbSide: "troco troca", verbRead: "leio leia",

	"destroy": "destruo destrói destrua", verbBanish: "bano bane", verbSend: "envio envia tributo tributa", verbBounce: "devolvo devolve",
	"move": "movo", verbSearch: "busco busca", "reveal": "revelo revela", "look": "olho olha", "draw": "compro compra", "mill": "moo mói",
	"shuffle": "embaralho embaralha", "control": "controlo controla", "negate": "nego nega", "allow": "permito permite",
}
