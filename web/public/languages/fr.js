// Every word of the page in French. The translation is model-made. Play and practice say "tu", since
// pupils read them, and teaching and the account say "vous". A no-break space goes before : ; ! and ?.

import { grammarOf } from "../ui/grammar.js";

const { locale, n, plural, and, or } = grammarOf("fr");

/** @type {(one: string, other?: string) => (count: number) => string} */
const counted =
  (one, other = `${one}s`) =>
  (count) =>
    plural(count, { one: `# ${one}`, other: `# ${other}` });
const [coups, nombres, parties, matchs, eleves, essais] = [
  "coup",
  "nombre",
  "partie",
  "match",
  "élève",
  "essai",
].map((noun) => counted(noun));
const totaux = counted("total possible", "totaux possibles");
/** @type {(who: string | undefined) => string} */
const has = (who) => (who ? `${who} a` : "Tu as");
/** @type {(kind: string) => (replies: number) => string} */
const lookFor = (kind) => (count) =>
  `Cherche ${kind} qui ${count === 0 ? "ne laisse aucune réponse" : plural(count, { one: "ne laisse qu’une réponse", other: "laisse # réponses" })} à ton adversaire.`;
/** @type {(place: string) => (digits: number[]) => string} */
const digitIs = (place) => (digits) => `Le chiffre des ${place} est ${or(digits)}.`;

/** @type {import("./en.js").Catalogue} */
const catalogue = {
  locale,

  common: {
    quote: (text) => `« ${text} »`,
    cancel: "Annuler",
    copy: "Copier",
    copied: "Copié",
    dismiss: "Fermer",
    game: "Jeu",
    player: "Joueur",
    rank: "Rang",
    save: "Enregistrer",
    saved: "C’est enregistré.",
    signOut: "Me déconnecter",
    spreadsheet: "Exporter pour un tableur",
    takeBack: "Annuler le coup",
    tryAgain: "Réessayer",
  },

  nav: {
    main: "Menu principal",
    language: "Langue",
    home: "Accueil",
    play: "Jouer",
    practise: "S’entraîner",
    compete: "Tournois",
    teach: "Classes",
    me: "Moi",
    exercises: "Exercices",
    analyse: "Analyser",
    tournaments: "Tournois",
    leaders: "Classement",
    matches: "Matchs",
    openings: "Ouvertures",
    account: "Compte",
    security: "Sécurité",
    apiDocs: "Documentation de l’API",
  },

  games: { cross_purposes: "Juniper Green", triple_nine: "Triple Neuf" },
  bots: { easy: "Robot facile", medium: "Robot moyen", perfect: "Robot parfait" },

  boards: {
    named: {
      "juniper-green-40": "1 à 40",
      "juniper-green-100": "1 à 100",
      "factors-and-multiples": "1 à 100, départ inférieur à 50",
      "new-scientist-211": "Les seize du New Scientist",
    },
    upTo: (largest) => `1 à ${n(largest)}`,
    listed: nombres,
    speltOut: (count, all) => `${nombres(count)} : ${all}`,
    range: (count, first, last) => `${nombres(count)}, de ${n(first)} à ${n(last)}`,
    starting: (count, first, last, start) =>
      `${nombres(count)}, de ${n(first)} à ${n(last)}, en commençant par ${start}`,
  },

  home: {
    title: "Des règles simples, des nombres malins",
    about: "Deux jeux, contre un robot ou un ami, avec de l’aide et un bilan. Sans inscription.",
    codeLabel: "Tu as un code de ta classe ou d’un ami ?",
    waiting: "On t’attend",
    allWaiting: "Tout voir",
    playBot: "Jouer contre le robot",
    inviteFriend: "Inviter un ami",
    forTeachers: "Pour les enseignants",
    aboutTeaching:
      "Collez la liste de votre classe et imprimez les cartes. Lancez ensuite un tournoi, ou donnez des devoirs qui se corrigent tout seuls.",
    teach: "Créer une classe",
  },

  setup: {
    title: "Jouer contre un ami",
    board: "Grille",
    mode: "Match",
    bot: "Robot",
    levels: { easy: "Facile", medium: "Moyen", perfect: "Parfait" },
    clock: "Pendule",
    noClock: "Sans pendule",
    yourName: "Ton nom",
    classmate: "Contre qui veux-tu jouer ?",
    opponent: "Son identifiant, s’il en a un",
    aboutOpponent: "Laisse vide pour recevoir un lien et un code à lui donner.",
    hints: "Autoriser l’aide",
    private: "Garder ce match privé",
    invite: "Inviter",
  },

  terms: {
    board: (name) => `Grille : ${name}`,
    games: parties,
    clock: (time, added) =>
      added ? `${time} chacun, plus ${n(added)} s par coup` : `${time} chacun`,
    turn: (time) => `${time} par tour`,
    hints: "Aide autorisée",
    noHints: "Sans aide",
    rated: "Classé",
    private: "Privé",
    public: "Public une fois terminé",
    inClass: "Reste dans la classe",
    imported: "Joué ailleurs",
  },

  match: {
    you: "Toi",
    opponent: "Ton adversaire",
    formerPlayer: "Un ancien joueur",
    otherGame: "Un autre jeu",
    against: (game, opponent) => `${game} contre ${opponent}`,
    between: (game, first, second) => `${game} : ${first} contre ${second}`,
    game: (number) => `Partie ${number}`,
    gameBegins: (number) => `La partie ${number} commence.`,
    moveCounts: (counts) => (counts.length === 1 ? coups(counts[0]) : `${and(counts)} coups`),
    hintsUsed: counted("aide"),
    invited: "On t’invite",
    notStarted: "Pas commencé",
    yourTurn: "À toi de jouer",
    theirTurn: "À l’adversaire",
    waitingFor: (name) => `${name} réfléchit`,
    draw: "Match nul",
    over: "Partie terminée",
    endings: {
      played_out: {
        won: "Tu as gagné",
        lost: "Tu as perdu",
        other: (winner) => `${winner} a gagné`,
      },
      resigned: {
        won: "Tu as gagné par abandon",
        lost: "Tu as perdu par abandon",
        other: (winner) => `${winner} a gagné par abandon`,
      },
      timed_out: {
        won: "Tu as gagné au temps",
        lost: "Tu as perdu au temps",
        other: (winner) => `${winner} a gagné au temps`,
      },
    },
    shortEndings: { resigned: "abandon", timed_out: "au temps" },
    cancellations: {
      cancelled: "Annulé",
      declined: "Refusé",
      expired: "Expiré",
      aborted: "Annulé",
      round_ended: "Arrêté",
    },
    youHaveLeft: (time) => `Il te reste ${time} pour ce tour.`,
    theyHaveLeft: (time) => `Il lui reste ${time} pour ce tour.`,
    howToWin: "Comment gagner",
    nudge: "Un coup de pouce",
    bestMove: "Meilleur coup",
    resign: "Abandonner",
    sureToResign: "Abandonner tout le match ?",
    abort: "Annuler",
    sureToAbort: "Annuler le match ? Personne ne le gagne.",
    rematch: "Revanche",
    joinRematch: "Accepter la revanche",
    toRematch: "Aller à la revanche",
    rematchOffered: "Ton adversaire propose une revanche.",
    rematchCancelled: "La dernière revanche n’a pas été jouée.",
    toTournament: "Retour au tournoi",
    remove: "Supprimer",
    sureToRemove: "Supprimer ce match de tes matchs ?",
  },

  waiting: {
    invitation: "Invitation",
    wantsToPlay: (name) => `${name} veut jouer`,
    yourName: "Ton nom, si tu veux",
    join: "Accepter",
    decline: "Refuser",
    seatTaken: "Quelqu’un d’autre a pris cette place",
    ifThatWasYou: "Si c’était toi, ouvre le lien dans le navigateur où tu as accepté.",
    sendLink: "Envoie ce lien à un ami",
    link: "Lien d’invitation",
    orCode: "Il peut aussi taper ce code sur l’écran d’accueil :",
    startsHere: "La partie commence ici dès que ton adversaire arrive.",
    noAccountNeeded: "Il n’a pas besoin de compte.",
    forOpponent: "En attente de ton adversaire",
    forPlayer: (name) => `${name} doit encore accepter`,
    inQueue: "Tu es dans la file d’attente",
    aboutQueue:
      "Tu joueras contre la prochaine personne qui demande le même match. Tu peux quitter cette page : il sera sur ton écran d’accueil quand ce sera ton tour.",
    expires: (time) => `Si personne ne vient, il est annulé le ${time}.`,
    cancel: "Annuler le match",
    abortedBy: (who) => `${has(who)} annulé ce match avant le premier coup`,
    whyCancelled: {
      cancelled: "Ce match a été annulé",
      declined: "Ce match a été refusé",
      expired: "Personne n’est venu à temps",
      aborted: "Ce match a été annulé avant le premier coup",
      round_ended: "La ronde est finie : ce match compte comme un match nul",
    },
  },

  safety: {
    title: "Bloquer ou signaler ce joueur",
    about:
      "Un blocage empêche tout nouveau match entre vous. Ce joueur ne voit ni le blocage ni le signalement.",
    block: "Bloquer",
    blocked: "C’est bloqué. Tu peux revenir en arrière dans Compte.",
    reason: "Quel est le problème ?",
    reasons: {
      name: "Un nom choquant",
      cheating: "De la triche",
      harassment: "Du harcèlement",
      other: "Autre chose",
    },
    note: "Ce qui s’est passé",
    report: "Signaler",
    reported: "C’est signalé.",
  },

  cross: {
    rules:
      "Chacun son tour, on barre un diviseur ou un multiple du dernier nombre. Qui ne peut plus jouer a perdu.",
    twoGames:
      "Chacun commence une partie. Il faut gagner les deux pour gagner le match ; une partout, c’est match nul.",
    openWith: {
      any: "Barre le nombre que tu veux.",
      even: "Barre un nombre pair.",
      even_below_half: "Barre un nombre pair, plus petit que la moitié du plus grand.",
    },
    theyOpen: "Il faut choisir le premier nombre.",
    crossAfter: (last) => `Barre un diviseur ou un multiple de ${n(last)}.`,
    theyCrossAfter: (last) => `Il lui faut un diviseur ou un multiple de ${n(last)}.`,
    nothingLeft: (last) => `Il ne reste aucun diviseur ni multiple de ${n(last)}.`,
    notPlayedOut: "La partie n’est pas allée jusqu’au bout.",
    crossedOut: (who, number) => `${has(who)} barré ${n(number)}.`,
    countCrossed: (count) => plural(count, { one: "# nombre barré.", other: "# nombres barrés." }),
    wonGame: (who) => `${has(who)} gagné.`,
    wonFirstGame: (who) => `${has(who)} gagné la première partie. Voici la seconde.`,
    chain: "La chaîne",
    legalMove: "Coup permis",
    marks: {
      legal: "coup permis",
      best: "meilleur coup",
      theirs: "permis à ton adversaire",
      crossed: "barré",
      last: "barré en dernier",
    },
  },

  nine: {
    inShort:
      "Un nombre secret se cache dans la calculatrice. Ajoute des nombres pour arriver à 999, avec un petit indice à chaque fois.",
    rules:
      "Un joueur garde un secret entre 100 et 999. L’autre y ajoute des nombres, sans le voir, pour arriver pile à 999. Chaque indice dit combien de neufs a le nouveau total, et donne un de ses autres chiffres. Une somme qui dépasse 999 n’est pas ajoutée, mais coûte un coup.",
    keeperPicks: "Celui qui garde le secret choisit ce chiffre.",
    twoGames: "Chacun cherche une fois. Celui qui trouve en moins de coups gagne.",
    oneGame: "C’est un entraînement : un seul joueur cherche, et personne ne gagne.",
    modes: {
      both: "Chacun cherche une fois",
      keeper: "On choisit les indices",
      practice: "Entraînement : tu cherches",
    },
    youMust: {
      secret: "Choisis un secret entre 100 et 999, que ton adversaire devra trouver.",
      addition: "Ajoute un nombre pour que le total caché fasse pile 999.",
      clue: "Donne un chiffre du total qui n’est pas un neuf.",
    },
    theyMust: {
      secret: "Il lui faut choisir un secret.",
      addition: "Il lui faut ajouter un nombre au secret.",
      clue: "Il lui faut choisir quel chiffre donner.",
    },
    moveOf: (number, most) => `Coup ${number}, sur ${most} au plus.`,
    added: (who, addend) => `${has(who)} ajouté ${addend}.`,
    made999: (who, count) => `${has(who)} atteint 999 en ${coups(count)}.`,
    missed999: (who) => (who ? `${who} n’a pas atteint 999.` : "Tu n’as pas atteint 999."),
    clue: (nines, digit) => `${["Aucun neuf", "Un neuf", "Deux neufs"][nines]} et un ${digit}`,
    overflow: "Plus de 999 : pas ajouté",
    threeNines: "Trois neufs !",
    noClueYet: "Pas encore d’indice",
    noCluesYet: "Aucun pour l’instant.",
    cluesOf: (who) => (who ? `Indices pour ${who}` : "Tes indices"),
    secretIs: (secret) => `Le secret : ${secret}`,
    total: "Le total",
    hiddenTotal: "Total caché",
    hiddenPlus: "Total caché,\nplus…",
    makes: (addend) => `+ ${addend} donne`,
    yourSecret: "Ton secret",
    numberToAdd: "Nombre à ajouter",
    threeDigits: "Trois chiffres au plus",
    add: "Ajouter",
    keep: "Garder",
    clear: "Tout effacer",
    deleteDigit: "Effacer un chiffre",
    name: (digit) => `Donner le ${digit}`,
  },

  advice: {
    noMove: "On ne peut plus rien barrer : la partie est perdue.",
    endsGame: (best) => `Barre ${n(best)}, et il ne reste plus rien.`,
    winsBy: (best, reply, next, count) =>
      `Barre ${n(best)}. Si on te répond ${n(reply)}, barre ${n(next)}. Tu gagnes en ${coups(count)} au plus, en ne comptant que les tiens.`,
    keepsWin: (best) =>
      `Barre ${n(best)}. Tu auras toujours une réponse, et ton adversaire sera bloqué avant toi.`,
    holdOut: (best, count) =>
      `Tous les coups perdent contre un jeu parfait. Barre ${n(best)} pour tenir le plus longtemps : il faudra ${coups(count)} à ton adversaire pour gagner.`,
    hopeForSlip: (best) =>
      `Tous les coups perdent contre un jeu parfait. Barre ${n(best)}, et espère une erreur.`,
    lostNudge:
      "Tous les coups perdent contre un jeu parfait. Fais durer la partie, et attends une erreur.",
    canWin: "Tu peux gagner à coup sûr.",
    canWinIn: (count) =>
      plural(count, {
        one: "Tu peux gagner dès ce coup.",
        other: "Tu peux gagner en # coups, en ne comptant que les tiens.",
      }),
    oneLegalMove: "Tu n’as qu’un seul coup permis.",
    allKeepWin: "Tous les coups permis sont gagnants.",
    someKeepWin: (count) =>
      plural(count, { one: "Un seul coup est gagnant.", other: "Il y a # coups gagnants." }),
    lookFor: {
      divisor: lookFor("un diviseur du dernier nombre"),
      multiple: lookFor("un multiple du dernier nombre"),
      number: lookFor("un nombre"),
    },

    totalIs: (possible) => `Le total est forcément ${or(possible)}.`,
    digitIs: {
      hundreds: digitIs("centaines"),
      tens: digitIs("dizaines"),
      units: digitIs("unités"),
    },
    totalBetween: (lowest, highest, count) =>
      `Le total est entre ${lowest} et ${highest}. Il reste ${totaux(count)}.`,
    finish: (addend) => `Ajoute ${addend} pour faire 999.`,
    add: (addend, atWorst, mean) =>
      `Ajoute ${addend}. Tu peux alors arriver à 999 en ${coups(atWorst)} au plus, celui-ci compris, et en ${n(mean, 2)} en moyenne.`,
    mayName: (digits) =>
      `Tu peux donner ${or(digits.map((digit) => `le ${digit}`))}. Plus un chiffre laisse de totaux possibles, moins il aide ton adversaire.`,
    nameDigit: (digit, left) =>
      `Donne le ${digit}, qui en dit le moins : il laisse ${totaux(left)} à ton adversaire.`,
  },

  review: {
    title: "Bilan",
    judging: "Analyse des coups…",
    move: "Coup",
    verdict: "Avis",
    chooseMove: "Choisis un coup pour analyser la position d’avant.",
    seat: (number) => `Le joueur ${number}`,
    analyseMove: (number) => `Analyser ${number}`,
    mistake: (better) => `Erreur : ${n(better)} gagne`,
    slow: (faster) => `Lent : ${n(faster)} gagne plus vite`,
    keepsWin: "Coup gagnant",
    noMoveWins: "Aucun coup ne gagne",
    nothingCrossed: "Aucun nombre n’a été barré.",
    noSlip: "Personne n’a laissé filer la victoire.",
    turned: (who, played, better) =>
      `${has(who)} barré ${n(played)} au lieu de ${n(better)}, et la partie a basculé.`,
    mistakes: (count) => `Il y a eu ${counted("erreur")(count)} dans la partie.`,
    unfinished: (who) =>
      `La partie n’est pas finie. ${who ? `${who} pourrait` : "Tu pourrais"} gagner à coup sûr.`,
    resigned: (who, wasAhead) =>
      `${has(who)} abandonné dans une position ${wasAhead ? "gagnante" : "perdante"}.`,
    timedOut: (who, wasAhead) =>
      `${has(who)} perdu au temps dans une position ${wasAhead ? "gagnante" : "perdante"}.`,

    guesses: (who) => (who ? `${who} cherche` : "Tu cherches"),
    analyseAddend: (addend) => `Analyser + ${addend}`,
    total: "Total",
    totalsLeft: "Totaux restants",
    nothingAdded: "Aucun nombre n’a été ajouté.",
    found: (secret, count) => `Le secret ${secret} a été trouvé en ${coups(count)}.`,
    notFound: (secret, count) => `Le secret ${secret} n’a pas été trouvé après ${coups(count)}.`,
    par: (count) => `Un jeu parfait demande ${coups(count)} en moyenne.`,
    choices: {
      none: "Les choix n’ont rien coûté.",
      cost: (count) => `Les choix ont coûté ${coups(count)}.`,
      saved: (count) => `Les choix ont fait gagner ${coups(count)}.`,
    },
    luck: {
      none: "La chance n’y est pour rien.",
      cost: (count) => `La malchance a coûté ${coups(count)}.`,
      saved: (count) => `La chance a fait gagner ${coups(count)}.`,
    },
    verdicts: { best: "Parfait", good: "Bon", inaccuracy: "Imprécis", mistake: "Erreur" },
    bestWas: (addend) => `Le mieux était ${addend}`,
  },

  analysis: {
    board: "Grille : des nombres, ou par exemple 1 à 100",
    crossed: "Barrés, dans l’ordre",
    opening: "Premier coup",
    openings: { any: "Libre", even: "Pair", even_below_half: "Pair, inférieur à la moitié" },
    analyse: "Analyser",
    read: (board, crossed) =>
      crossed ? `${board}. Barrés : ${crossed}.` : `${board}. Rien n’est barré.`,
    addToBoard: (number) => `Ajouter ${n(number)} à la grille`,
    verdicts: { win: "Celui qui doit jouer gagne", loss: "Celui qui doit jouer perd" },
    hasLost: "Celui qui doit jouer a perdu",
    marks: {
      win: (count) => (count ? `gagne en ${coups(count)}` : "gagne"),
      loss: (count) => (count ? `perd en ${coups(count)}` : "perd"),
    },
    key: (winning, legal) =>
      `Coups gagnants (✓) : ${n(winning)} sur ${n(legal)}. Un coup marqué ✗ perd. Le petit nombre dit combien de coups il faut au gagnant, en ne comptant que les siens.`,
    chooseMove: "Choisis un coup pour le jouer.",
    onlyBest: (count) => `Seuls les ${n(count)} meilleurs coups de cette grille sont montrés.`,
    playOn: "Jouer à partir d’ici",
    bestLine: "Meilleure suite",
    pairs: "Paires gagnantes",
    longestChain: "Plus longue chaîne",
    gameOver: "La partie est finie.",
    lineLength: (count) =>
      `Le gagnant doit jouer ${coups(count)}, s’il se dépêche et que le perdant fait durer.`,
    lineAtLeast: (count) =>
      `Le résultat est certain, mais la recherche s’est arrêtée avant la fin : le gagnant doit jouer ${coups(count)} ou plus.`,
    chainProven: (length) =>
      `Encore ${nombres(length)}, si les deux joueurs coopèrent. Aucune chaîne n’est plus longue.`,
    chainBounded: (length, bound) =>
      `Encore ${nombres(length)}, si les deux joueurs coopèrent. Aucune chaîne ne dépasse ${n(bound)}.`,
    graph: (line) =>
      `Chaque nombre est relié à ses diviseurs et à ses multiples. La suite dessinée est ${line || "vide"}.`,
    graphUpTo: (count) => `Une grille de ${nombres(count)} au plus est aussi dessinée en graphe.`,
    played: "Ce que les gens ont joué",
    publishing: "Publier comme énigme",
    aboutPublishing: (count) =>
      `Avec le lien, chacun pourra essayer de gagner en ${coups(count)}, en ne comptant que les siens.`,
    puzzleTitle: "Titre, si tu veux",
    publish: "Publier",
  },

  pairs: {
    youAnswer: (first) =>
      `Barre ${n(first)}, puis réponds à chaque nombre rouge par son partenaire, écrit dans son coin. Les bleus ne servent que de réponses.`,
    theyAnswer:
      "L’autre joueur répond à chaque nombre rouge par son partenaire, écrit dans son coin. Les bleus ne servent que de réponses.",
    eitherWay:
      "Le perdant peut aussi prendre l’un ou l’autre nombre d’une paire violette : la réponse est alors le second.",
    noneNeeded: "La partie finit tout de suite : aucune paire n’est utile.",
    firstMove: "premier coup",
    answeredBy: (partner) => `on répond ${partner}`,
    answers: (partner) => `réponse à ${partner}`,
    list: "Chaque coup, et sa réponse",
    runsOut: (count) =>
      `Le perdant ne sort jamais de ${plural(count, { one: "ce nombre", other: "ces # nombres" })}, et finit donc bloqué.`,
  },

  notation: {
    words: {
      from: ["de"],
      to: ["jusqu’à", "jusqu'à", "jusqu'a", "à", "a"],
      and: ["et"],
      then: ["puis"],
    },
    whichBoard: "De quelle grille s’agit-il ?",
    whichNumbers: "De quels nombres s’agit-il ?",
    empty: "Écris les nombres de la grille, par exemple 2, 3, 6 ou 1 à 100.",
    notANumber: (word) => `« ${word} » n’est pas un nombre entier à partir de 1.`,
    notARange: (word) => `« ${word} » n’est pas un intervalle comme 1 à 100.`,
    backwards: (written, mended) => `L’intervalle ${written} est à l’envers. Écris ${mended}.`,
    emptyRange: (written) => `L’intervalle ${written} finit là où il commence.`,
    loneDots: "Il faut un nombre de chaque côté des points.",
    noStep: (start, end) =>
      `Aucun pas régulier ne mène de ${start} à ${n(end)}. Écris tous les nombres.`,
    tooLarge: (largest) => `Une grille va de 1 à ${n(largest)} au plus.`,
    tooLong: (most) =>
      `Une liste contient ${nombres(most)} au plus. Seul un intervalle qui part de 1 peut être plus long.`,
  },

  clues: {
    title: "Les indices",
    howTo: "Saisis chaque addition et son indice. Tu pourras modifier chaque ligne.",
    added: "Ajouté",
    nineCount: "Neufs",
    nines: ["Aucun", "Un", "Deux", "Trois"],
    over: "Plus de 999",
    digit: "Chiffre",
    add: "Ajouter l’indice",
    next: "Le coup suivant",
    move: (number) => `Coup ${number}`,
    suspectMove: (number) => `Coup ${number}, peut-être mal saisi`,
    remove: (number) => `Retirer le coup ${number}`,
    badLink: (number) => `Dans ce lien, le coup ${number} est coupé ou mal écrit.`,
    possibleTotals: totaux,
    hundred: (first, last, left) => `De ${first} à ${last} : ${totaux(left)}`,
    left: (count) => `reste ${n(count)}`,
    noAnalysis: "Pas d’analyse",
    contradiction: "Ces indices ne peuvent pas tous être vrais",
    noSuspect:
      "Aucun indice n’explique tout à lui seul. Vérifie aussi les nombres ajoutés, et qu’il ne manque aucun coup.",
    oneSuspect: (move) =>
      `Si un seul indice est mal saisi, c’est celui du coup ${move}, qui est marqué.`,
    suspects: (places) =>
      `L’erreur peut être dans l’un des coups marqués : ${or(places)}. En changer un seul peut suffire.`,
    secret: "Quel était le secret ?",
  },

  explorer: {
    nobodyHere:
      "Personne n’a joué à partir de cette position, avec cette règle pour le premier coup.",
    noGames: "Il n’y a pas encore de partie terminée à compter.",
    howItWent: "Résultat pour qui l’a joué",
    results: (count, wins, losses) =>
      `${parties(count)} : ${counted("gagnée")(wins)}, ${counted("perdue")(losses)}`,
    bestPlay: "Jeu parfait",
    outcomes: { win: "Gagne", loss: "Perd" },
    firstAdded: "Premier ajout",
    secretKept: "Secret gardé",
    howOften: "Fréquence",
    movesTaken: "Coups joués",
    withBestPlay: "En jeu parfait",
  },

  typed: {
    review: "Bilan de cette partie",
    played: "Ce qui a été joué",
    change: "Modifier",
    addSecond: "Ajouter la seconde partie",
    enteringSecond:
      "Saisis la seconde partie du match, où les joueurs échangent leurs rôles. Son bilan montrera les deux.",
    keep: "Le garder",
    finishFirst: "Saisis la partie jusqu’au bout pour la garder.",
    aboutKeeping: "Il rejoint tes matchs, rien que pour toi, et ne compte dans aucun classement.",
    side: "Ton rôle dans la première partie",
    crossSeats: { 0: "J’ai joué en premier", 1: "J’ai joué en second" },
    nineSeats: { 0: "J’ai gardé le secret", 1: "J’ai cherché" },
    opponent: "Nom de l’adversaire",
    date: "Joué le",
    keepMatch: "Garder ce match",
    isKept: "Tu as déjà gardé ce match.",
    open: "L’ouvrir",
  },

  practice: {
    leftToday: (count) =>
      count === 0
        ? "Tout est fait pour aujourd’hui"
        : plural(count, { one: "Encore un défi aujourd’hui", other: "# défis pour aujourd’hui" }),
    dayStreak: (days) => `${counted("jour")(days)} de suite`,
    dailyPuzzle: "L’énigme du jour",
    solved: "Résolue",
    sameSecret: "Le même secret pour tous",
    begun: "Commencé : continue",
    played: "Joué : vois ton résultat",
    puzzles: "Énigmes",
    myLevel: (level) => `Ton niveau : ${level}`,
    aboutChains: "Jusqu’où iras-tu ?",
    tried: "Les énigmes que tu as essayées",
    statuses: { solved: "Résolue", failed: "Ratée", continue: "Commencée" },
    bestChains: "Tes meilleures chaînes",
    published: "Les énigmes que tu as publiées",
    solvedBy: (solved, tried) => `Essayée par ${n(tried)}, résolue par ${n(solved)}`,
    withdraw: "Retirer",
    sureToWithdraw: "Retirer cette énigme ? Son lien ne marchera plus.",
  },

  puzzle: {
    ofDate: (date) => `L’énigme du ${date}`,
    ofLevel: (level) => `Une énigme de niveau ${level}`,
    winIn: (count) => `Gagne en ${coups(count)}`,
    howMovesCount: "On ne compte que tes coups à toi.",
    onlyOne: "Un seul premier coup y arrive.",
    rightSoFar: (reply) => `C’est juste. On te répond ${n(reply)}.`,
    solved: "Résolue",
    tooSlow: "Trop lent",
    stillWins: (played, count) => `${n(played)} gagne aussi, mais pas en ${coups(count)} en tout.`,
    loses: "Ce coup perd",
    refuted: (played, reply) =>
      `Après ${n(played)}, l’adversaire barre ${n(reply)} et peut gagner à coup sûr.`,
    solvedBefore: "Tu as déjà résolu cette énigme.",
    next: "Énigme suivante",
    streak: (streak, best) =>
      `Résolues de suite du premier coup : ${n(streak)}. Ton record est ${n(best)}.`,
    link: "Lien vers cette énigme",
    isPublished: "Ton énigme est publiée. Tu la retrouves dans S’entraîner, où tu peux la retirer.",
  },

  chain: {
    title: "La plus longue chaîne",
    rules:
      "Barre le plus de nombres possible. Chacun doit être un diviseur ou un multiple du précédent. Tu peux annuler tes coups.",
    length: (count) => (count === 0 ? "Pas encore de chaîne" : `Une chaîne de ${nombres(count)}`),
    start: "Choisis un nombre pour commencer.",
    costs: (played, lost) => `Avec ${n(played)}, la meilleure chaîne perd ${nombres(lost)}.`,
    tryThis: (number) => `Essaie ${n(number)}.`,
    stuck: "La chaîne s’arrête ici. Reviens en arrière et essaie un autre chemin.",
    longestThereIs: "Bravo ! Aucune chaîne n’est plus longue sur cette grille.",
    reachable: "Encore possible",
    reachableAtLeast: "Possible, au moins",
    myBest: "Ton record",
    longest: "Le maximum",
    longestFound: "Le meilleur connu",
    hint: "Un coup de pouce",
    restart: "Recommencer",
  },

  daily: {
    title: "Le Triple Neuf du jour",
    of: (date) => `Triple Neuf du ${date}`,
    about: "Aujourd’hui, tout le monde a le même secret. Tu as une seule partie, sans aide.",
    begin: "Commencer",
    foundIn: (count) => `Trouvé en ${coups(count)}.`,
    notFound: "Pas trouvé.",
    par: (count) => `Il faut ${coups(count)} à l’ordinateur.`,
    share: "Un résultat à partager, qui ne dévoile rien",
    moves: "Coups",
    howMany: "Combien ont fait ce score",
    players: counted("joueur"),
    finishedBy: (count) =>
      `${plural(count, { one: "# partie comptée", other: "# parties comptées" })} pour l’instant. Celles des élèves ne le sont pas.`,
  },

  history: {
    title: "Mes matchs",
    nothingYet: "Rien pour l’instant",
    filters: "Filtres",
    bothGames: "Les deux",
    show: "Afficher",
    shows: {
      "": "Tout",
      needs_me: "On m’attend",
      active: "En cours",
      wins: "Victoires",
      losses: "Défaites",
      draws: "Nuls",
      rated: "Classés",
    },
    against: "Contre",
    opponents: { "": "Tous", people: "Des gens", bots: "Des robots" },
    noneFits: "Aucun de tes matchs ne correspond.",
    older: "Voir les plus anciens",
    onlyLatest: "Ces chiffres portent sur tes derniers matchs.",
    totals: (wins, losses, draws) =>
      `${matchs(wins + losses + draws)} : ${counted("gagné")(wins)}, ${counted("perdu")(losses)}, ${counted("nul")(draws)}.`,
    practiceGames: (count) => `${counted("entraînement")(count)}, sans gagnant.`,
    rating: "Cote",
    score: (count) =>
      plural(count, { one: "Score au dernier match", other: "Score sur les # derniers matchs" }),
    movesNeeded: (count) =>
      plural(count, {
        one: "Coups joués au dernier entraînement",
        other: "Coups joués aux # derniers entraînements",
      }),
    accuracy: "Précision récente",
    aboutAccuracy: (count) =>
      `La précision est la part de tes coups que l’ordinateur juge bons, sur tes ${n(count)} derniers matchs ou plus.`,
    matchNumber: (number) => `Match ${n(number)}`,
    trend: (title, first, last) => `${title} : de ${first} à ${last}`,
  },

  openings: {
    title: "Mes ouvertures",
    weakestFirst: "Tes premiers coups, du plus faible au plus fort",
    none: "Termine un match, et tes premiers coups seront ici.",
    neverFirst: "Tu n’as commencé aucune partie terminée sur cette grille.",
    board: (name, count) => `${name} (${matchs(count)})`,
  },

  leaders: {
    everyone: "Tout le monde",
    onlySettled: "Les cotes confirmées",
    nobody: "Personne n’est encore classé ici.",
    unsettled: "Pas encore confirmées",
    aboutUnsettled:
      "Ces joueurs sont nouveaux, ou ont été absents. Ils passent donc après toutes les cotes confirmées.",
    join: "Rejoins-les",
    aboutRated:
      "Un match classé se joue en deux parties, sans aide, contre quelqu’un qui en demande un aussi.",
    play: "Jouer un match classé",
  },

  tournaments: {
    unnamed: "Un tournoi",
    mine: "Mes tournois",
    noneOfMine: "Aucun pour l’instant.",
    listed: "Ouverts à tous",
    noneListed: "Aucun n’est annoncé en ce moment.",
    players: counted("joueur"),
    statuses: { open: "Pas commencé", finished: "Terminé", cancelled: "Annulé" },
    roundOn: (round, rounds) => `Ronde ${round} sur ${rounds}`,
    roundOver: (round, rounds) => `La ronde ${round} sur ${rounds} est finie`,
    roundStarts: (round) => `La ronde ${round} commence. Voici ton match.`,
    nextRoundIn: "Temps avant la prochaine ronde :",
    nextRoundAt: (time) => `La prochaine ronde commence le ${time}.`,

    create: "Nouveau tournoi",
    inShort: "Toute la classe est inscrite",
    classIsEntered: (name, count) =>
      `Toute la classe ${name} est inscrite : ${eleves(count)}. Vous pourrez retirer les absents.`,
    name: "Nom",
    gameCount: "Par match",
    system: "Qui joue contre qui",
    systems: {
      swiss: "Système suisse : à scores proches",
      round_robin: "Toutes rondes : chacun contre chacun",
    },
    systemNames: { swiss: "Système suisse", round_robin: "Toutes rondes" },
    rounds: "Rondes (laissez vide pour suivre le nombre de joueurs)",
    startsAt: "Début (laissez vide pour le lancer vous-même)",
    laterRounds: "Les rondes suivantes commencent",
    whenISay: "Quand je les lance",
    afterBreak: (time) => `Après ${time} de pause`,
    listIt: "L’annoncer, pour que chacun puisse s’inscrire",
    createIt: "Créer le tournoi",

    about: "Comment il se joue",
    link: "Lien pour les joueurs",
    enter: "M’inscrire",
    whoSeesGuest:
      "Seuls tes adversaires voient ce nom. Les autres voient un nom inventé, sauf si tu as un compte.",
    youAreIn: "Tu participes. Ton match s’ouvrira tout seul au début de la ronde.",
    yourBye: "Tu n’as pas d’adversaire à cette ronde, et tu marques le point.",
    toMyMatch: "Aller à mon match",
    withdraw: "Me retirer",
    sureToWithdraw: "Te retirer du tournoi ? Un match commencé continue.",
    startRound: (round) => `Lancer la ronde ${round}`,
    endRound: (round) => `Arrêter la ronde ${round}`,
    stillPlaying: (count) =>
      plural(count, {
        one: "Un match est encore en cours.",
        other: "# matchs sont encore en cours.",
      }),
    sureToEndRound: (count) =>
      `Arrêter la ronde ? ${plural(count, { one: "Le match en cours comptera comme nul.", other: "Les # matchs en cours compteront comme nuls." })}`,
    finish: "Terminer le tournoi",
    sureToFinish: "Terminer le tournoi maintenant ? Il n’y aura plus de ronde.",
    absences: "Quelqu’un est absent",
    whoIsAway: "Qui est absent ?",
    takeOut: "Retirer",
    whoIsBack: "Qui est revenu ?",
    putBack: "Réinscrire",

    standings: "Classement",
    nobodyYet: "Personne n’est encore inscrit.",
    points: "Points",
    tieBreak: "Départage",
    withdrawn: "ne joue plus",
    aboutBuchholz:
      "Une victoire vaut 1 point, un match nul un demi. Le départage est la somme des points des adversaires.",
    aboutBerger:
      "Une victoire vaut 1 point, un match nul un demi. Le départage compte les points de chaque adversaire selon le résultat obtenu contre lui.",
    matchesOf: (round) => `Matchs de la ronde ${round}`,
    playing: "En cours",
    byes: (names, count) =>
      `${names} ${plural(count, { one: "n’a pas d’adversaire, et marque", other: "n’ont pas d’adversaire, et marquent" })} un point.`,
    boards: "Toutes les parties",
    noRoundYet: "Les parties s’affichent dès la première ronde.",
    projector: "Classement à projeter",
  },

  code: {
    leavesAccount:
      "Vous serez déconnecté ici, et les cartes non imprimées seront perdues. Pour essayer le code d’un élève, ouvrez une fenêtre de navigation privée. Continuer ?",
    mayHaveJoined: "Ton inscription a sans doute marché. Demande ta carte à ton professeur.",
    title: "Tape ton code",
    label: "Ton code",
    where: "Il est sur ta carte, ou au tableau.",
    go: "Entrer",
    stay: "Cet appareil est à moi : garder ma connexion",
    wrongLength: (typed) =>
      `Tu as tapé ${counted("caractère")(typed)}. Le code d’une carte en a 12, celui du tableau en a 6, et celui d’une invitation en a 9.`,
    whoAreYou: "Comment t’appelles-tu ?",
    name: "Ton prénom",
    join: "Rejoindre la classe",
    another: "Taper un autre code",
  },

  pupil: {
    hello: (name) => `Bonjour, ${name} !`,
    yourCode: "Voici ton code à toi",
    writeCodeDown: "Écris-le et garde-le secret. Il te servira pour revenir.",
    written: "Je l’ai écrit",
    now: "Tes matchs",
    earlier: "Les anciens devoirs",
    statuses: { open: "À faire", tried: "Essaie encore", done: "Réussi" },
    task: (title) => `Ton exercice : ${title}`,
    taskDone: "Bravo ! Cet exercice est réussi.",
    toHomework: "Retour à mes devoirs",
  },

  classes: {
    title: "Classes",
    howItWorks: "Une séance en trois étapes",
    steps: [
      "Créez une classe, et collez la liste des prénoms.",
      "Imprimez les cartes de connexion, ou affichez un code au tableau.",
      "Lancez un tournoi, ou donnez des devoirs qui se corrigent tout seuls.",
    ],
    privacy:
      "Les élèves n’ont besoin ni d’adresse électronique ni de mot de passe. Personne ne les voit en dehors de la classe.",
    accountFirst: "D’abord, un compte",
    aboutAccount: "Pour enseigner, il suffit d’un identifiant et d’un mot de passe.",
    signUp: "Créer un compte, ou me connecter",
    mine: "Vos classes",
    newClass: "Nouvelle classe",
    name: "Nom de la classe",
    names: "Les noms des élèves, un par ligne",
    headingWords: ["nom", "noms", "prénom", "prénoms", "prenom", "élève", "élèves", "eleve", "et"],
    orJoinCode: "Ou laissez vide : les élèves s’inscriront avec un code affiché au tableau.",
    create: "Créer la classe",
    toClass: "Retour à la classe",
    pupilCount: eleves,
    pupil: "Élève",
    pupils: "Élèves",
    level: "Niveau",
    seenOn: (date) => `Dernière visite le ${date}`,
    neverSeen: "Pas encore de visite",
    addPupils: "Ajouter des élèves",
    add: "Ajouter",
    noMatches: "Aucun match pour l’instant.",
    pupilsName: "Nom",
    moveTo: "Changer de classe",
    move: "Déplacer",
    sureToMove: (name) =>
      `Déplacer ${name} ? Ses devoirs et ses matchs avec ses camarades restent ici, et ne seront plus affichés.`,
    export: "Télécharger ses données",
    erasePupil: "Effacer cet élève",
    sureToErase: (name) => `Effacer ${name} définitivement, avec tous ses matchs et ses devoirs ?`,
    settings: "Réglages",
    teachers: "Enseignants",
    colleague: "Identifiant d’un collègue",
    aboutColleagues: "Un collègue a les mêmes droits que vous dans cette classe.",
    removeTeacher: "Retirer",
    sureToRemoveTeacher: (name) => `Retirer ${name} des enseignants de cette classe ?`,
    erasing: "Effacement",
    expires: (date) =>
      `Si personne n’utilise cette classe, elle sera effacée le ${date}, avec tout ce que ses élèves ont fait.`,
    erase: "Effacer la classe maintenant",
  },

  cards: {
    stillToMake: (count) =>
      plural(count, { one: "# carte reste à faire.", other: "# cartes restent à faire." }),
    makeRest: "Faire le reste",
    title: "Cartes de connexion",
    inShort: "Une par élève, à imprimer",
    printNow:
      "Imprimez-les maintenant. Les codes ne s’affichent que dans cet onglet, et ne pourront pas être retrouvés.",
    print: "Imprimer",
    done: "Je les ai imprimées",
    sureToForget: "Les codes ne seront plus affichés. Les avez-vous imprimés ou recopiés ?",
    instruction: (address) => `Va sur ${address} et tape ce code :`,
    noneToPrint: "Aucune carte n’attend d’être imprimée",
    shownOnce:
      "Un code n’est affiché qu’une fois. Une nouvelle carte remplace l’ancienne. Pour un seul élève, choisissez-le dans la classe.",
    forAll: "Nouvelles cartes pour toute la classe",
    forUnseen: (count) => `Nouvelles cartes pour ${eleves(count)} sans aucune visite`,
    forOne: "Faire une nouvelle carte",
    sureToRenew: "L’ancienne carte ne marchera plus, et son élève sera déconnecté. Continuer ?",
  },

  joining: {
    title: "Code au tableau",
    inShort: "Les élèves s’inscrivent eux-mêmes",
    isClosed: "Personne ne peut s’inscrire pour l’instant",
    about:
      "Pendant 15 minutes, quiconque a le code peut s’ajouter à la classe. Les élèves qui ont une carte utilisent leur carte.",
    open: "Afficher un code",
    instruction: (address) => `Va sur ${address} et tape ce code`,
    timeLeft: "Temps restant :",
    close: "Fermer les inscriptions",
  },

  homework: {
    title: "Devoirs",
    noneYet: "Aucun pour l’instant.",
    set: "Donner des devoirs",
    inShort: "Ils se corrigent tout seuls",
    choose: "Choisissez des exercices",
    types: {
      puzzle: "Une énigme",
      chain: "Une longue chaîne",
      beat_bot: "Battre un robot",
      guess_within: "Triple Neuf",
    },
    whichPuzzle: "Laquelle",
    length: "Longueur",
    moves: "Nombre de coups permis",
    solvePuzzle: "Résous l’énigme",
    makeChain: (length, board) => `Fais une chaîne de ${nombres(length)} (${board})`,
    beatBot: (bot, board) => `Gagne contre le ${bot.toLowerCase()} (${board})`,
    guessWithin: (count) => `Arrive à 999 en ${coups(count)} au plus`,
    added: (title) => `Ajouté : ${title}.`,
    chainTooLong: (longest) => `Sur cette grille, la plus longue chaîne a ${nombres(longest)}.`,
    tooManyTasks: (most) => `Un devoir compte ${n(most)} exercices au plus.`,
    taskCount: counted("exercice"),
    addTaskFirst: "Ajoutez au moins un exercice.",
    remove: "Retirer",
    removeTask: (number) => `Retirer l’exercice ${number}`,
    name: "Titre",
    dueOn: "À rendre le (facultatif)",
    give: "Donner à la classe",
    due: (date) => `Pour le ${date}`,
    hintIsSeen: "Ton professeur voit si tu as demandé de l’aide.",

    results: "Résultats",
    key: "✓ réussi, … essayé, – pas commencé. Le nombre est celui des essais. ◷ en retard, ? avec de l’aide. Choisissez une case pour voir l’essai de l’élève.",
    doneBy: (done, all) => `Réussi par ${n(done)} sur ${n(all)}`,
    markOf: (name, task, mark) => `${name}, exercice ${task} : ${mark}`,
    notBegun: "pas commencé",
    doneIn: (count) => `réussi en ${essais(count)}`,
    notDoneIn: (count) => `pas réussi après ${essais(count)}`,
    late: "en retard",
    helped: "avec de l’aide",
    delete: "Supprimer ce devoir",
    sureToDelete: (title) => `Supprimer ${title}, avec ses résultats ?`,
    firstTry: "Le premier essai",
    leftUnfinished: "Le début était juste, mais l’essai n’a pas été terminé.",
    pupilIsBlue: "Les coups de l’élève sont bleus et carrés, les réponses rouges et rondes.",
    bestLength: (length) => `Sa plus longue chaîne a ${nombres(length)}.`,
    played: (list) => `L’élève a joué ${list}.`,
    firstMatch: "Ouvrir ce match",
    winningMatch: "Ouvrir le match réussi",
    latestMatch: "Ouvrir le dernier match",
  },

  account: {
    username: "Identifiant",
    password: "Mot de passe",
    newPassword: "Nouveau mot de passe",
    create: "Créer un compte",
    aboutAccount:
      "Un compte permet de jouer sur tous vos appareils, de jouer des matchs classés et d’avoir une classe. Aucune adresse électronique n’est demandée.",
    aboutKeeping:
      "Sans compte, seul ce navigateur connaît vos matchs. Avec un compte, vous les gardez et vous jouez partout.",
    allSeeUsername: "Tout le monde verra votre identifiant.",
    allSeeName: (name) => `Tout le monde verra votre identifiant, et le nom ${name}.`,
    createMine: "Créer mon compte",
    signIn: "Me connecter",
    iAmPupil: "Je suis élève, et j’ai un code",
    leavesGuest: "Les matchs joués sans compte dans ce navigateur seront perdus. Continuer ?",
    forgot: "Mot de passe oublié ?",
    recover: "Récupérer votre compte",
    recoveryCode: "Code de secours",
    setPassword: "Enregistrer le nouveau mot de passe",
    writeDown: "Notez ce code",
    aboutCode:
      "Si vous oubliez votre mot de passe, c’est le seul moyen de revenir. Il ne sert qu’une fois.",
    oldCodeVoid: "Un code plus ancien ne marche plus.",
    written: "Je l’ai noté",

    banned: "Ce compte a été suspendu",
    aboutBan:
      "Personne ne peut l’utiliser tant que dure la suspension. Si elle est levée, ce navigateur sera reconnecté, avec votre nom, vos matchs et vos cotes.",
    forget: "Oublier ce compte",
    leavesBanned:
      "Ce navigateur oubliera le compte suspendu. Sans mot de passe, il sera perdu pour de bon. Continuer ?",
    signedOut: "Ce navigateur a été déconnecté",
    aboutSignedOut:
      "Cela arrive après 90 jours d’absence, quand un mot de passe change, ou quand un compte est fermé. Un élève est déconnecté après la journée de classe. Connectez-vous pour retrouver vos matchs. Ceux joués sans compte ne peuvent pas être retrouvés.",
    startAfresh: "Recommencer sans compte",

    yourName: "Votre nom",
    displayName: "Nom affiché",
    saveName: "Enregistrer le nom",
    allSeeYouAs: (name) => `Tout le monde vous voit sous le nom ${name}.`,
    opponentsSeeYouAs: (name) => `Vos adversaires vous voient sous le nom ${name}.`,
    signInAs: (username) => `Votre identifiant est ${username}.`,
    whoSeesGuest:
      "Seuls les adversaires et les personnes invitées voient ce nom. Il devient public avec un compte.",
    privacy: "Vie privée",
    whoMayChallenge: "Qui peut vous défier ?",
    challengers: {
      anyone: "Tout le monde",
      full_players: "Les joueurs qui ont un compte",
      past_opponents: "Mes anciens adversaires",
      nobody: "Personne",
    },
    privateMatches: "Garder privés les matchs que je lance dans ce navigateur",
    aboutPrivate:
      "Sinon, chacun peut consulter un match terminé. Un match classé est toujours public.",
    blocked: "Joueurs bloqués",
    unblock: "Débloquer",
    leave: "Partir",
    aboutDeleting:
      "Si vous supprimez votre compte, vos matchs en cours sont abandonnés et votre nom est retiré des matchs terminés.",
    delete: "Supprimer mon compte",
    sureToDelete: "Supprimer votre compte définitivement ?",
    sureToEraseClasses:
      "Une de vos classes n’a pas d’autre enseignant. Elle sera effacée aussi, avec tout ce que ses élèves ont fait. Continuer ?",
  },

  security: {
    noAccount: "Vous n’avez pas encore de compte",
    currentPassword: "Mot de passe actuel",
    changePassword: "Changer le mot de passe",
    aboutChange: "Vos autres appareils seront déconnectés.",
    passwordChanged: "Votre mot de passe est changé.",
    hasCode:
      "Vous avez un code, qui vous permet de revenir si vous oubliez votre mot de passe. Un nouveau code le remplace.",
    hasNoCode:
      "Vous n’avez pas de code. Demandez-en un, pour pouvoir revenir si vous oubliez votre mot de passe.",
    newCode: "Obtenir un nouveau code",
    devices: "Appareils",
    unnamedDevice: "Un appareil sans nom",
    thisDevice: "Celui-ci",
    signedInOn: (date) => `Connecté le ${date}`,
    usedOn: (date) => `Utilisé vers le ${date}`,
    deviceName: "Un nom pour cet appareil",
    signDeviceOut: "Le déconnecter",
    signAllOut: "Me déconnecter partout",
    sureToSignAllOut: "Déconnecter tous les appareils, y compris celui-ci ?",
    identities: "Autres moyens de connexion",
    aboutIdentities:
      "Une application peut lier votre compte à un fournisseur comme Google ou Apple. Chaque lien apparaît ici.",
    linkedOn: (date) => `Lié le ${date}`,
    unconfirmed: "Inactif tant qu’il n’est pas lié de nouveau",
    unlink: "Dissocier",
    sureToUnlink:
      "Dissocier ce moyen de connexion ? Les appareils qui l’ont utilisé seront déconnectés.",
  },

  proof: {
    title: "Est-ce bien vous ?",
    why: "Ce changement demande votre mot de passe, pour que personne d’autre ne puisse le faire dans ce navigateur.",
    goOn: "Continuer",
    noPassword:
      "Ce compte n’a pas de mot de passe pour prouver qu’il est à vous. Faites le changement dans l’application où vous vous connectez, ou choisissez-y un mot de passe.",
  },

  problems: {
    didNotWork: "Cela n’a pas marché",
    noSuchAddress: "Il n’y a rien à cette adresse. Le lien est peut-être coupé.",
    cutLink: "Ce lien est incomplet. Il faut le redemander, et le copier en entier.",
    waiting: "En attente du serveur…",
    offline: "Pas de connexion. La page reprendra au retour du réseau.",
    reconnecting: "La connexion est perdue. Reconnexion…",
    unreachable:
      "Le serveur ne répond pas. Il faut vérifier la connexion, puis réessayer : rien ne sera fait deux fois.",
    serverFault:
      "Le serveur ne peut pas le faire pour l’instant. Il faut réessayer dans un moment.",
    refused: "Ce n’est pas possible ici.",
    farOutOfRange: "C’est beaucoup trop grand, trop petit ou trop lointain.",
    whatBanMeans: "Ce que cela veut dire",
    signInAgain: "Se reconnecter, ou recommencer sans compte",

    places: {
      moves: (number, sentence) => `Coup ${number} : ${sentence}`,
      tasks: (number, sentence) => `Exercice ${number} : ${sentence}`,
      names: (number, sentence) => `Nom ${number} de la liste : ${sentence}`,
    },

    subjects: {
      addend: "Le nombre ajouté",
      crossed: "Un nombre barré",
      current_password: "Le mot de passe",
      device_name: "Le nom",
      display_name: "Le nom",
      name: "Le nom",
      names: "Un nom",
      note: "Le message",
      numbers: "Un nombre de la grille",
      opponent_name: "Le nom de l’adversaire",
      password: "Le mot de passe",
      played_at: "La date",
      plies: "La longueur de la victoire",
      rounds: "Le nombre de rondes",
      secret: "Le secret",
      title: "Le titre",
      up_to: "Le plus grand nombre de la grille",
      username: "L’identifiant",
      other: "Ce qui a été saisi",
    },

    ofField: {
      "sign_in_code.wrong_credentials":
        "Ce n’est pas le bon code. Regarde bien ta carte, ou demande à ton professeur.",
      "username.wrong_characters":
        "Un identifiant a de 3 à 30 lettres, chiffres, tirets ou tirets bas, sans accents ni espaces.",
      "name.repeated":
        "Quelqu’un de la classe a déjà ce prénom. Ajoute la première lettre de ton nom. Si c’est toi, demande ta carte à ton professeur.",
      "names.repeated":
        "Un autre élève de la classe a ce nom. Ajoutez une initiale pour les distinguer.",
      "names.missing": "Écrivez au moins un nom.",
      "starts_at.out_of_range": "Le début doit être à venir, et dans moins d’un an.",
      "bot.task_impossible":
        "Sur cette grille, celui qui commence ne peut pas battre ce robot. Choisissez une autre grille ou un autre robot.",
      "numbers.wrong_length": ({ maximum }) =>
        `Pour cela, la grille peut avoir ${nombres(maximum)} au plus.`,
      "moves.wrong_length": ({ maximum }) => `Une partie compte ${coups(maximum)} au plus.`,
    },

    reasons: {
      out_of_range: ({ subject, minimum, maximum }) =>
        `${subject} doit être entre ${n(minimum)} et ${n(maximum)}.`,
      wrong_length: ({ subject, minimum, maximum }) =>
        `${subject} doit avoir ${minimum > 1 ? `de ${n(minimum)} à` : "au plus"} ${n(maximum)} caractères.`,
      wrong_characters: ({ subject }) => `${subject} contient un caractère interdit.`,
      missing: ({ subject }) => `${subject} est obligatoire.`,
      no_legal_move: "On ne peut rien barrer dans cette position.",
      not_on_board: ({ number }) => `${n(number)} n’est pas dans la grille.`,
      already_crossed: ({ number }) => `${n(number)} est déjà barré.`,
      not_linked: ({ number, last_crossed }) =>
        `${n(number)} n’est ni un diviseur ni un multiple de ${n(last_crossed)}.`,
      opening_not_even: "Le premier nombre doit être pair.",
      opening_not_even_below_half: ({ maximum }) =>
        `Le premier nombre doit être pair, et ne pas dépasser ${n(maximum)}.`,
      game_over: "La partie était finie avant ce coup.",
      clue_not_true: "Cet indice ne va pas avec ce secret. Vérifie le secret, et l’indice.",
      rival_moves: ({ rivals }) =>
        `Une énigme n’a qu’une solution, mais ici ${and(rivals.map(({ number, plies }) => `${n(number)} gagne en ${coups((plies + 1) / 2)}`))}.`,
      too_many_solutions: "Il y a trop de façons de finir pour en faire une énigme.",
      search_exhausted: "L’ordinateur n’a pas pu prouver que cette position n’a qu’une solution.",
      match_waiting: "Le match n’a pas encore commencé.",
      match_active: "Le match a déjà commencé.",
      match_finished: "Le match est fini.",
      match_cancelled: "Le match a été annulé.",
      self_challenge: "Tu ne peux pas te défier toi-même.",
      guest_not_rated: "Un match classé demande un compte. Crées-en un dans Moi.",
      opponent_deleted: "Ton adversaire est parti pour de bon.",
      blocked_by_you: "Tu as bloqué ce joueur. Tu peux revenir en arrière dans Compte.",
      not_welcome: "Ce joueur n’accepte pas tes défis.",
      not_organiser: "Seul l’organisateur du tournoi peut le faire.",
      tournament_over: "Le tournoi est terminé.",
      tournament_full: ({ maximum }) =>
        `Le tournoi est complet : il accepte ${n(maximum)} joueurs.`,
      too_late_to_enter: "Il est trop tard pour s’inscrire à ce tournoi.",
      no_pairing_left: "Aucune autre ronde n’est possible : le tournoi est terminé.",
      not_teacher: "Seul un enseignant de la classe peut le faire.",
      not_pupil: "Seul un élève de la classe peut faire cet exercice.",
      guest_not_teacher: "Un enseignant a besoin d’un compte avec un mot de passe.",
      last_teacher: "Une classe doit garder au moins un enseignant.",
      task_impossible: "Cet exercice est impossible, même en jouant parfaitement.",
      reserved: "Ce nom est réservé. Il faut en choisir un autre.",
      offensive: "Ce nom pourrait choquer. Il faut en choisir un autre.",
      removed: "Un modérateur a retiré ce nom de votre compte. Choisissez-en un autre.",
      account_banned: "Ce compte a été suspendu.",
      wrong_password: "Ce n’est pas votre mot de passe.",
      needs_password:
        "Ce compte n’a pas de mot de passe. Choisissez-en un dans l’application où vous vous connectez.",
      no_such_match:
        "Ce match ne peut pas être affiché. Il est peut-être à quelqu’un d’autre, ou le lien est coupé.",
      no_such_invite: "Aucune invitation n’a ce lien ou ce code. Redemande-le.",
      no_such_player: "Aucun joueur n’a ce nom, ou il n’est plus là.",
      no_such_puzzle_id: "Aucune énigme n’a ce lien.",
      no_such_tournament:
        "Ce tournoi ne peut pas être affiché. C’est peut-être celui d’une classe, ou le lien est coupé.",
      no_such_class: "Ce n’est pas une de vos classes.",
      no_such_assignment: "Ce devoir n’existe plus.",
      no_such_join_code: "Ce n’est pas le bon code, ou il est trop tard. Regarde bien le tableau.",
      no_puzzle_for_date: "Il n’y a pas d’énigme à cette date. L’appareil est-il à l’heure ?",
      too_many_unfinished: "Tu as trop de matchs en cours. Termines-en ou annules-en d’abord.",
      too_many_in_lobby: "Trop de tes matchs attendent un adversaire. Annules-en un d’abord.",
      too_many_challenges: "Ce joueur n’a pas encore répondu à tes derniers défis.",
      too_many_tournaments:
        "Vous avez trop de tournois en cours. Terminez-en, ou attendez un jour.",
      too_many_classes: "Vous avez créé le maximum de classes. Effacez-en d’abord une ancienne.",
      too_many_assignments: "Cette classe a le maximum de devoirs. Supprimez-en d’abord.",
      too_many_aborts: ({ wait }) =>
        `Tu as quitté trop de matchs avant leur début. Les matchs classés rouvrent dans ${wait}. Tu peux toujours jouer contre un robot ou un ami.`,
      too_many_imports: ({ maximum }) =>
        `Un compte peut garder ${n(maximum)} matchs joués ailleurs, et le tien est plein.`,
      too_many_imported_moves: ({ maximum }) =>
        `Les matchs que tu gardes peuvent compter ${coups(maximum)} en tout. Celui-ci est de trop.`,
    },

    codes: {
      invalid_request: ({ subject }) => `${subject} est illisible.`,
      unauthenticated: "Ce navigateur n’est pas connecté.",
      wrong_credentials:
        "Cela ne correspond à aucun compte. Vérifiez l’identifiant, et ce que vous avez saisi avec.",
      banned: "Ce compte a été suspendu.",
      blocked: "Un blocage empêche de jouer ici.",
      username_taken: "Cet identifiant est déjà pris. Choisissez-en un autre.",
      weak_password:
        "Ce mot de passe est trop facile à deviner. Essayez quelques mots sans rapport entre eux.",
      not_your_turn: "Ce n’est pas ton tour.",
      stale_version: "Le match a changé entre-temps. Regarde de nouveau le jeu.",
      match_full: "Quelqu’un d’autre a pris cette place.",
      own_match: "C’est ton invitation. Quelqu’un d’autre doit l’accepter.",
      match_begun: "Un coup a été joué : on ne peut plus qu’abandonner.",
      hints_disabled: "Ce match se joue sans aide.",
      false_clue: "Ce chiffre n’est pas dans le total.",
      inconsistent_clues: "Les indices ne peuvent pas tous être vrais.",
      no_such_puzzle: "Cette position n’est pas une énigme.",
      round_unfinished: "La ronde est encore en cours.",
      too_few_players: "Il faut au moins deux joueurs pour une ronde.",
      pupil_account: "Ce n’est pas pour les élèves. Demande à ton professeur.",
      class_full: "La classe est complète.",
      too_large: "C’est trop à envoyer en une fois.",
      rate_limited: ({ wait }) =>
        `Cela fait trop d’essais pour l’instant. Il faut attendre ${wait}.`,
    },
  },
};

export default catalogue;
