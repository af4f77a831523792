// Every word of the page in English. Its entries and their types are what each other language must have.

import { grammarOf } from "../ui/grammar.js";

/**
 * A whole sentence or label, made from these facts.
 * @template {unknown[]} Facts
 * @typedef {(...facts: Facts) => string} Of
 */
/** @typedef {string | undefined} Who a name, or nothing for the visitor */
/** @typedef {Of<[import("../ui/problems.js").Facts]>} Refusal */

const { locale, n, plural, and, or } = grammarOf("en-GB");

/** @type {(one: string, other?: string) => Of<[count: number]>} */
const counted =
  (one, other = `${one}s`) =>
  (count) =>
    plural(count, { one: `# ${one}`, other: `# ${other}` });
const [moves, numbers, games, totals, pupils] = ["move", "number", "game", "total", "pupil"].map(
  (noun) => counted(noun),
);
const [matches, tries] = [counted("match", "matches"), counted("try", "tries")];
/** @type {(kind: string) => Of<[replies: number]>} */
const lookFor = (kind) => (count) =>
  `Look for ${kind} that leaves your opponent ${count === 0 ? "no reply" : plural(count, { one: "only one reply", other: "# replies" })}.`;
/** @type {(place: string) => Of<[digits: number[]]>} */
const digitIs = (place) => (digits) => `The ${place} digit is ${or(digits)}.`;

const catalogue = {
  locale,

  common: {
    /** @type {Of<[text: string]>} */
    quote: (text) => `“${text}”`,
    cancel: "Cancel",
    copy: "Copy",
    copied: "Copied",
    dismiss: "Dismiss",
    game: "Game",
    player: "Player",
    rank: "Rank",
    save: "Save",
    saved: "Saved.",
    signOut: "Sign out",
    spreadsheet: "Save for a spreadsheet",
    takeBack: "Take back",
    tryAgain: "Try again",
  },

  nav: {
    main: "Main",
    language: "Language",
    home: "Home",
    play: "Play",
    practise: "Practise",
    compete: "Compete",
    teach: "Teach",
    me: "Me",
    exercises: "Exercises",
    analyse: "Analyse",
    tournaments: "Tournaments",
    leaders: "Leaders",
    matches: "Matches",
    openings: "Openings",
    account: "Account",
    security: "Security",
    apiDocs: "API docs",
  },

  games: { cross_purposes: "Cross Purposes", triple_nine: "Triple Nine" },
  bots: { easy: "Easy bot", medium: "Medium bot", perfect: "Perfect bot" },

  boards: {
    named: {
      "juniper-green-40": "1 to 40",
      "juniper-green-100": "1 to 100",
      "factors-and-multiples": "1 to 100, opening below 50",
      "new-scientist-211": "New Scientist’s sixteen",
    },
    /** @type {Of<[largest: number]>} */
    upTo: (largest) => `1 to ${n(largest)}`,
    listed: numbers,
    /** @type {Of<[count: number, all: string]>} */
    speltOut: (count, all) => `${numbers(count)}: ${all}`,
    /** @type {Of<[count: number, first: number, last: number]>} */
    range: (count, first, last) => `${numbers(count)}, from ${n(first)} to ${n(last)}`,
    /** @type {Of<[count: number, first: number, last: number, start: string]>} */
    starting: (count, first, last, start) =>
      `${numbers(count)}, from ${n(first)} to ${n(last)}, starting ${start}`,
  },

  home: {
    title: "Simple rules, tricky numbers",
    about: "Two games to play against a bot or a friend, with hints and a review. No sign-up.",
    codeLabel: "Have a code from your teacher or a friend?",
    waiting: "Waiting for you",
    allWaiting: "All of them",
    playBot: "Play the bot",
    inviteFriend: "Invite a friend",
    forTeachers: "For teachers",
    aboutTeaching:
      "Paste your class list and print the cards. Then run a tournament, or set homework that marks itself.",
    teach: "Make a class",
  },

  setup: {
    title: "Play a friend",
    board: "Board",
    mode: "Match",
    bot: "Bot",
    levels: { easy: "Easy", medium: "Medium", perfect: "Perfect" },
    clock: "Clock",
    noClock: "No clock",
    yourName: "Your name",
    classmate: "Who do you want to play?",
    opponent: "Their username, if they have one",
    aboutOpponent: "Leave it empty to get a link and a code to pass on.",
    hints: "Allow hints",
    private: "Keep this match private",
    invite: "Invite",
  },

  terms: {
    /** @type {Of<[name: string]>} */
    board: (name) => `Board: ${name}`,
    games,
    /** @type {Of<[time: string, addedSeconds: number]>} */
    clock: (time, added) => (added ? `${time} each, plus ${n(added)} s a move` : `${time} each`),
    /** @type {Of<[time: string]>} */
    turn: (time) => `${time} a turn`,
    hints: "Hints allowed",
    noHints: "No hints",
    rated: "Rated",
    private: "Private",
    public: "Public once finished",
    inClass: "Stays in the class",
    imported: "Played elsewhere",
  },

  match: {
    you: "You",
    opponent: "Your opponent",
    formerPlayer: "A former player",
    otherGame: "Another game",
    /** @type {Of<[game: string, opponent: string]>} */
    against: (game, opponent) => `${game} against ${opponent}`,
    /** @type {Of<[game: string, first: string, second: string]>} */
    between: (game, first, second) => `${game}: ${first} against ${second}`,
    /** @type {Of<[number: number]>} */
    game: (number) => `Game ${number}`,
    /** @type {Of<[number: number]>} */
    gameBegins: (number) => `Game ${number} begins.`,
    /** @type {Of<[ofEachGame: number[]]>} */
    moveCounts: (counts) => (counts.length === 1 ? moves(counts[0]) : `${and(counts)} moves`),
    hintsUsed: counted("hint"),
    invited: "You are invited",
    notStarted: "Not started",
    yourTurn: "Your turn",
    theirTurn: "Their turn",
    /** @type {Of<[name: string]>} */
    waitingFor: (name) => `Waiting for ${name}`,
    draw: "A draw",
    over: "Game over",
    endings: {
      played_out: {
        won: "You won",
        lost: "You lost",
        /** @type {Of<[winner: string]>} */
        other: (winner) => `${winner} won`,
      },
      resigned: {
        won: "You won by resignation",
        lost: "You lost by resignation",
        /** @type {Of<[winner: string]>} */
        other: (winner) => `${winner} won by resignation`,
      },
      timed_out: {
        won: "You won on time",
        lost: "You lost on time",
        /** @type {Of<[winner: string]>} */
        other: (winner) => `${winner} won on time`,
      },
    },
    shortEndings: { resigned: "resigned", timed_out: "on time" },
    cancellations: {
      cancelled: "Cancelled",
      declined: "Declined",
      expired: "Expired",
      aborted: "Aborted",
      round_ended: "Stopped",
    },
    /** @type {Of<[time: string]>} */
    youHaveLeft: (time) => `You have ${time} left for this turn.`,
    /** @type {Of<[time: string]>} */
    theyHaveLeft: (time) => `They have ${time} left for this turn.`,
    howToWin: "How to win",
    nudge: "Nudge me",
    bestMove: "Best move",
    resign: "Resign",
    sureToResign: "Resign the whole match?",
    abort: "Abort",
    sureToAbort: "Call the match off? Nobody wins it.",
    rematch: "Rematch",
    joinRematch: "Join the rematch",
    toRematch: "Go to the rematch",
    rematchOffered: "Your opponent offers a rematch.",
    rematchCancelled: "The last rematch was not played.",
    toTournament: "To the tournament",
    remove: "Remove",
    sureToRemove: "Remove this match from your matches?",
  },

  waiting: {
    invitation: "Invitation",
    /** @type {Of<[name: string]>} */
    wantsToPlay: (name) => `${name} wants to play`,
    yourName: "Your name, if you like",
    join: "Join",
    decline: "Decline",
    seatTaken: "Someone else has taken this seat",
    ifThatWasYou: "If that was you, open the link in the browser that you joined with.",
    sendLink: "Send this link to a friend",
    link: "Invite link",
    orCode: "Or they can type this code on the first screen:",
    startsHere: "The game starts here when they join.",
    noAccountNeeded: "They need no account.",
    forOpponent: "Waiting for your opponent",
    /** @type {Of<[name: string]>} */
    forPlayer: (name) => `Waiting for ${name} to accept`,
    inQueue: "You are in the queue",
    aboutQueue:
      "You will play the next person who asks for the same match. You can leave this page: it will be on your first screen when it is your turn.",
    /** @type {Of<[time: string]>} */
    expires: (time) => `If nobody joins, it is cancelled on ${time}.`,
    cancel: "Cancel the match",
    /** @type {Of<[Who]>} */
    abortedBy: (who) => `${who ?? "You"} called this match off before its first move`,
    whyCancelled: {
      cancelled: "This match was cancelled",
      declined: "This match was declined",
      expired: "Nobody joined this match in time",
      aborted: "This match was called off before its first move",
      round_ended: "The round is over, so this match counts as a draw",
    },
  },

  safety: {
    title: "Block or report this player",
    about: "A block stops all new matches between you. Neither it nor a report is shown to them.",
    block: "Block",
    blocked: "Blocked. You can undo it under Account.",
    reason: "What is wrong",
    reasons: {
      name: "An offensive name",
      cheating: "Cheating",
      harassment: "Harassment",
      other: "Something else",
    },
    note: "What happened",
    report: "Report",
    reported: "Reported.",
  },

  cross: {
    rules:
      "Take turns to cross out a divisor or a multiple of the last number. Whoever cannot move loses.",
    twoGames: "Each player starts one game. Win both to win the match; one each is a draw.",
    openWith: {
      any: "Cross out any number.",
      even: "Cross out an even number.",
      even_below_half: "Cross out an even number below half the largest.",
    },
    theyOpen: "They choose the first number.",
    /** @type {Of<[last: number]>} */
    crossAfter: (last) => `Cross out a divisor or a multiple of ${n(last)}.`,
    /** @type {Of<[last: number]>} */
    theyCrossAfter: (last) => `They must cross out a divisor or a multiple of ${n(last)}.`,
    /** @type {Of<[last: number]>} */
    nothingLeft: (last) => `No divisor or multiple of ${n(last)} is left.`,
    notPlayedOut: "The game was not played out.",
    /** @type {Of<[Who, number]>} */
    crossedOut: (who, number) => `${who ?? "You"} crossed out ${n(number)}.`,
    /** @type {Of<[count: number]>} */
    countCrossed: (count) => `${numbers(count)} crossed out.`,
    /** @type {Of<[Who]>} */
    wonGame: (who) => `${who ?? "You"} won.`,
    /** @type {Of<[Who]>} */
    wonFirstGame: (who) => `${who ?? "You"} won the first game. This is the second.`,
    chain: "The chain",
    legalMove: "Legal move",
    marks: {
      legal: "legal move",
      best: "best move",
      theirs: "open to your opponent",
      crossed: "crossed out",
      last: "crossed out last",
    },
  },

  nine: {
    inShort:
      "A secret number hides in the calculator. Add to it until it makes 999, with only a small clue each time.",
    rules:
      "One player keeps a secret from 100 to 999. The other adds to it, unseen, until it is exactly 999. Each clue tells how many nines the new total has, and one of its other digits. A sum over 999 is not added, and still costs a move.",
    keeperPicks: "Whoever keeps the secret picks that digit.",
    twoGames: "Each player guesses once, and whoever needs fewer moves wins.",
    oneGame: "This is practice: one player guesses, and nobody wins.",
    modes: {
      both: "Each guesses once",
      keeper: "Keeper picks the clues",
      practice: "Practice: only you guess",
    },
    youMust: {
      secret: "Choose a secret from 100 to 999 for your opponent to find.",
      addition: "Add a number to make the hidden total exactly 999.",
      clue: "Name one digit of the total that is not a nine.",
    },
    theyMust: {
      secret: "They are choosing a secret.",
      addition: "They are adding to the secret.",
      clue: "They are choosing which digit to name.",
    },
    /** @type {Of<[number: number, most: number]>} */
    moveOf: (number, most) => `Move ${number} of at most ${most}.`,
    /** @type {Of<[Who, addend: number]>} */
    added: (who, addend) => `${who ?? "You"} added ${addend}.`,
    /** @type {Of<[Who, moves: number]>} */
    made999: (who, count) => `${who ?? "You"} made 999 in ${moves(count)}.`,
    /** @type {Of<[Who]>} */
    missed999: (who) => `${who ?? "You"} did not reach 999.`,
    /** @type {Of<[nines: number, digit: number]>} */
    clue: (nines, digit) =>
      `${["No nines", "One nine", "Two nines"][nines]} and ${digit === 8 ? "an" : "a"}\u00a0${digit}`,
    overflow: "Over 999, so not added",
    threeNines: "Three nines!",
    noClueYet: "No clue yet",
    noCluesYet: "None yet.",
    /** @type {Of<[Who]>} */
    cluesOf: (who) => (who ? `Clues for ${who}` : "Your clues"),
    /** @type {Of<[secret: number]>} */
    secretIs: (secret) => `The secret: ${secret}`,
    total: "The total",
    hiddenTotal: "Hidden total",
    hiddenPlus: "Hidden total,\nplus…",
    /** @type {Of<[addend: number]>} */
    makes: (addend) => `+ ${addend} makes`,
    yourSecret: "Your secret",
    numberToAdd: "Number to add",
    threeDigits: "Up to three digits",
    add: "Add",
    keep: "Keep",
    clear: "Clear",
    deleteDigit: "Delete a digit",
    /** @type {Of<[digit: number]>} */
    name: (digit) => `Name ${digit}`,
  },

  advice: {
    noMove: "Nothing can be crossed out, so the game is lost.",
    /** @type {Of<[best: number]>} */
    endsGame: (best) => `Cross out ${n(best)} and nothing is left.`,
    /** @type {Of<[best: number, reply: number, next: number, moves: number]>} */
    winsBy: (best, reply, next, count) =>
      `Cross out ${n(best)}. If the reply is ${n(reply)}, cross out ${n(next)}. You win within ${moves(count)} of your own.`,
    /** @type {Of<[best: number]>} */
    keepsWin: (best) =>
      `Cross out ${n(best)}. Whatever the reply, you will have an answer, so your opponent runs out of moves first.`,
    /** @type {Of<[best: number, moves: number]>} */
    holdOut: (best, count) =>
      `Every move loses against best play. Cross out ${n(best)} to hold out longest: your opponent then needs ${moves(count)} to win.`,
    /** @type {Of<[best: number]>} */
    hopeForSlip: (best) =>
      `Every move loses against best play. Cross out ${n(best)}, and hope for a slip.`,
    lostNudge: "Every move loses against best play, so keep the game going and wait for a slip.",
    canWin: "You can force a win.",
    /** @type {Of<[moves: number]>} */
    canWinIn: (count) =>
      plural(count, {
        one: "You can win with this very move.",
        other: "You can force a win within # moves of your own.",
      }),
    oneLegalMove: "You have only one legal move.",
    allKeepWin: "Every legal move keeps the win.",
    /** @type {Of<[count: number]>} */
    someKeepWin: (count) =>
      plural(count, {
        one: "Only one move keeps the win.",
        other: "There are # moves that keep the win.",
      }),
    lookFor: {
      divisor: lookFor("a divisor of the last number"),
      multiple: lookFor("a multiple of the last number"),
      number: lookFor("a number"),
    },

    /** @type {Of<[totals: number[]]>} */
    totalIs: (possible) => `The total must be ${or(possible)}.`,
    digitIs: { hundreds: digitIs("hundreds"), tens: digitIs("tens"), units: digitIs("units") },
    /** @type {Of<[lowest: number, highest: number, count: number]>} */
    totalBetween: (lowest, highest, count) =>
      `The total is between ${lowest} and ${highest}. ${totals(count)} are possible.`,
    /** @type {Of<[addend: number]>} */
    finish: (addend) => `Add ${addend} to make 999.`,
    /** @type {Of<[addend: number, atWorst: number, onAverage: number]>} */
    add: (addend, atWorst, mean) =>
      `Add ${addend}. You can then be sure of 999 within ${moves(atWorst)}, counting this one, and need ${n(mean, 2)} on average.`,
    /** @type {Of<[digits: number[]]>} */
    mayName: (digits) =>
      `You may name ${or(digits)}. The more totals a digit fits, the less it tends to give away.`,
    /** @type {Of<[digit: number, totalsLeft: number]>} */
    nameDigit: (digit, left) =>
      `Name ${digit}, which gives least away: it leaves the guesser ${totals(left)} to choose from.`,
  },

  review: {
    title: "Review",
    judging: "Judging the moves…",
    move: "Move",
    verdict: "Verdict",
    chooseMove: "Choose a move to analyse the position before it.",
    /** @type {Of<[number: number]>} */
    seat: (number) => `Player ${number}`,
    /** @type {Of<[number: number]>} */
    analyseMove: (number) => `Analyse ${number}`,
    /** @type {Of<[better: number]>} */
    mistake: (better) => `Mistake: ${n(better)} wins`,
    /** @type {Of<[faster: number]>} */
    slow: (faster) => `Slow: ${n(faster)} wins sooner`,
    keepsWin: "Keeps the win",
    noMoveWins: "No move wins",
    nothingCrossed: "No number was crossed out.",
    noSlip: "Nobody threw away a win.",
    /** @type {Of<[Who, played: number, better: number]>} */
    turned: (who, played, better) =>
      `${who ?? "You"} crossed out ${n(played)} instead of ${n(better)}, and the game turned.`,
    /** @type {Of<[count: number]>} */
    mistakes: (count) => `The game had ${counted("mistake")(count)}.`,
    /** @type {Of<[ahead: Who]>} */
    unfinished: (who) => `The game is not finished. ${who ?? "You"} could force a win from here.`,
    /** @type {Of<[Who, wasAhead: boolean]>} */
    resigned: (who, wasAhead) =>
      `${who ?? "You"} resigned in a ${wasAhead ? "won" : "lost"} position.`,
    /** @type {Of<[Who, wasAhead: boolean]>} */
    timedOut: (who, wasAhead) =>
      `${who ?? "You"} ran out of time in a ${wasAhead ? "won" : "lost"} position.`,

    /** @type {Of<[Who]>} */
    guesses: (who) => `${who ?? "You"} as guesser`,
    /** @type {Of<[addend: number]>} */
    analyseAddend: (addend) => `Analyse + ${addend}`,
    total: "Total",
    totalsLeft: "Totals left",
    nothingAdded: "No number was added.",
    /** @type {Of<[secret: number, moves: number]>} */
    found: (secret, count) => `The secret ${secret} was found in ${moves(count)}.`,
    /** @type {Of<[secret: number, moves: number]>} */
    notFound: (secret, count) => `The secret ${secret} was not found after ${moves(count)}.`,
    /** @type {Of<[moves: number]>} */
    par: (count) => `Best play averages ${moves(count)}.`,
    choices: {
      none: "The choices cost nothing.",
      /** @type {Of<[moves: number]>} */
      cost: (count) => `The choices cost ${moves(count)}.`,
      /** @type {Of<[moves: number]>} */
      saved: (count) => `The choices saved ${moves(count)}.`,
    },
    luck: {
      none: "Luck played no part.",
      /** @type {Of<[moves: number]>} */
      cost: (count) => `Bad luck cost ${moves(count)}.`,
      /** @type {Of<[moves: number]>} */
      saved: (count) => `Luck saved ${moves(count)}.`,
    },
    verdicts: { best: "Best", good: "Good", inaccuracy: "Inaccuracy", mistake: "Mistake" },
    /** @type {Of<[addend: number]>} */
    bestWas: (addend) => `Best was ${addend}`,
  },

  analysis: {
    board: "Board: numbers, or ranges such as 1-100",
    crossed: "Crossed out, in order",
    opening: "First move",
    openings: { any: "Any", even: "Even", even_below_half: "Even, below half" },
    analyse: "Analyse",
    /** @type {Of<[board: string, crossed: string]>} */
    read: (board, crossed) => `${board}. Crossed out: ${crossed || "nothing"}.`,
    /** @type {Of<[number: number]>} */
    addToBoard: (number) => `Add ${n(number)} to the board`,
    verdicts: { win: "The player to move wins", loss: "The player to move loses" },
    hasLost: "The player to move has lost",
    marks: {
      /** @type {Of<[moves: number | undefined]>} */
      win: (count) => (count ? `wins in ${moves(count)}` : "wins"),
      /** @type {Of<[moves: number | undefined]>} */
      loss: (count) => (count ? `loses in ${moves(count)}` : "loses"),
    },
    /** @type {Of<[winning: number, legal: number]>} */
    key: (winning, legal) =>
      `Winning moves (✓): ${n(winning)} of ${n(legal)}. A move with ✗ loses. The figure is how many moves the winner needs, counting only their own.`,
    chooseMove: "Choose a move to play it.",
    /** @type {Of<[count: number]>} */
    onlyBest: (count) => `Only the best ${moves(count)} of this board are shown.`,
    playOn: "Play from here",
    bestLine: "Best line",
    pairs: "Winning pairs",
    longestChain: "Longest chain",
    gameOver: "The game is over.",
    /** @type {Of<[moves: number]>} */
    lineLength: (count) =>
      `The winner needs ${moves(count)} of their own, if they hurry and the loser stalls.`,
    /** @type {Of<[moves: number]>} */
    lineAtLeast: (count) =>
      `The outcome is certain, but the search ended before the line did: the winner needs ${moves(count)} or more.`,
    /** @type {Of<[length: number]>} */
    chainProven: (length) =>
      `${counted("more number")(length)}, when both players work together. None is longer.`,
    /** @type {Of<[length: number, bound: number]>} */
    chainBounded: (length, bound) =>
      `${counted("more number")(length)}, when both players work together. None is longer than ${n(bound)}.`,
    /** @type {Of<[line: string]>} */
    graph: (line) =>
      `Each number is joined to its divisors and multiples. The line drawn is ${line || "empty"}.`,
    /** @type {Of<[count: number]>} */
    graphUpTo: (count) => `A board of up to ${numbers(count)} is also drawn as a graph.`,
    played: "What people played",
    publishing: "Publish as a puzzle",
    /** @type {Of<[moves: number]>} */
    aboutPublishing: (count) =>
      `Anyone with the link can try to win in ${moves(count)} of their own.`,
    puzzleTitle: "Title, if you like",
    publish: "Publish",
  },

  pairs: {
    /** @type {Of<[first: number]>} */
    youAnswer: (first) =>
      `Cross out ${n(first)}, and then answer each red number with its partner, which is written in its corner. Blue ones are only ever answers.`,
    theyAnswer:
      "The other player answers each red number with its partner, which is written in its corner. Blue ones are only ever answers.",
    eitherWay:
      "The loser may also take either number of a purple pair, and the other is then the answer.",
    noneNeeded: "The game ends at once, so no pair is needed.",
    firstMove: "first move",
    /** @type {Of<[partner: number]>} */
    answeredBy: (partner) => `answered by ${partner}`,
    /** @type {Of<[partner: number]>} */
    answers: (partner) => `answers ${partner}`,
    list: "Each move, and its answer",
    /** @type {Of<[count: number]>} */
    runsOut: (count) =>
      `The loser never gets beyond ${plural(count, { one: "this number", other: "these # numbers" })}, and so runs out.`,
  },

  notation: {
    /** In lower case: what may join the numbers of a board or of a chain. */
    words: {
      from: ["from"],
      to: ["up to", "to", "through", "until"],
      and: ["and"],
      then: ["then"],
    },
    whichBoard: "Which board do you mean?",
    whichNumbers: "Which numbers do you mean?",
    empty: "Write the board’s numbers, such as 2, 3, 6 or 1-100.",
    /** @type {Of<[word: string]>} */
    notANumber: (word) => `“${word}” is not a whole number from 1 up.`,
    /** @type {Of<[word: string]>} */
    notARange: (word) => `“${word}” is not a range such as 1-100.`,
    /** @type {Of<[written: string, mended: string]>} */
    backwards: (written, mended) => `The range ${written} runs backwards. Write ${mended}.`,
    /** @type {Of<[written: string]>} */
    emptyRange: (written) => `The range ${written} ends where it starts.`,
    loneDots: "The dots need a number on each side.",
    /** @type {Of<[start: string, end: number]>} */
    noStep: (start, end) =>
      `No even step leads from ${start} up to ${n(end)}. Write the numbers out.`,
    /** @type {Of<[largest: number]>} */
    tooLarge: (largest) => `A board can go from 1 to ${n(largest)} at most.`,
    /** @type {Of<[most: number]>} */
    tooLong: (most) =>
      `A list can hold ${numbers(most)}. Only one range that starts at 1 can be longer.`,
  },

  clues: {
    title: "The clues",
    howTo: "Enter each addition and its clue. Any row can be changed later.",
    added: "Added",
    nineCount: "Nines",
    nines: ["None", "One", "Two", "Three"],
    over: "Over 999",
    digit: "Digit",
    add: "Add the clue",
    next: "The next move",
    /** @type {Of<[number: number]>} */
    move: (number) => `Move ${number}`,
    /** @type {Of<[number: number]>} */
    suspectMove: (number) => `Move ${number}, which may be mistyped`,
    /** @type {Of<[number: number]>} */
    remove: (number) => `Remove move ${number}`,
    /** @type {Of<[number: number]>} */
    badLink: (number) => `Move ${number} in this link is cut short or mistyped.`,
    possibleTotals: counted("possible total"),
    /** @type {Of<[first: number, last: number, left: number]>} */
    hundred: (first, last, left) => `${first} to ${last}: ${totals(left)}`,
    /** @type {Of<[count: number]>} */
    left: (count) => `${n(count)} left`,
    noAnalysis: "No analysis",
    contradiction: "These clues cannot all be true",
    noSuspect: "No one clue is to blame. Check the numbers added too, and that no move is missing.",
    /** @type {Of<[move: number]>} */
    oneSuspect: (move) => `If one clue is mistyped, it is that of move ${move}, which is marked.`,
    /** @type {Of<[moves: number[]]>} */
    suspects: (places) =>
      `The slip may be in move ${or(places)}, which are marked. Changing any one could mend it.`,
    secret: "What was the secret?",
  },

  explorer: {
    nobodyHere: "Nobody has played on from this position, with this rule for the first move.",
    noGames: "There is no finished game to count yet.",
    howItWent: "How it went for the mover",
    /** @type {Of<[games: number, wins: number, losses: number]>} */
    results: (count, wins, losses) => `${games(count)}: ${n(wins)} won, ${n(losses)} lost`,
    bestPlay: "Best play",
    outcomes: { win: "Wins", loss: "Loses" },
    firstAdded: "First added",
    secretKept: "Secret kept",
    howOften: "How often",
    movesTaken: "Moves taken",
    withBestPlay: "With best play",
  },

  typed: {
    review: "Review this game",
    played: "What was played",
    change: "Change it",
    addSecond: "Add the second game",
    enteringSecond:
      "Enter the match’s second game, in which the players swap sides. Then review it to see both.",
    keep: "Keep it",
    finishFirst: "Enter it to its end to keep it.",
    aboutKeeping: "It goes among your matches, for you alone, and counts in no rating.",
    side: "Your side in the first game",
    crossSeats: { 0: "I moved first", 1: "I moved second" },
    nineSeats: { 0: "I kept the secret", 1: "I guessed" },
    opponent: "Opponent’s name",
    date: "Played on",
    keepMatch: "Keep this match",
    isKept: "You have kept this match.",
    open: "Open it",
  },

  practice: {
    /** @type {Of<[count: number]>} */
    leftToday: (count) =>
      count === 0
        ? "All done for today"
        : plural(count, { one: "One thing left for today", other: "# things for today" }),
    /** @type {Of<[days: number]>} */
    dayStreak: (days) => `${counted("day")(days)} in a row`,
    dailyPuzzle: "Today’s puzzle",
    solved: "Solved",
    sameSecret: "One secret for everyone",
    begun: "Begun: go on",
    played: "Played: see your result",
    puzzles: "Puzzles",
    /** @type {Of<[level: number]>} */
    myLevel: (level) => `Your level: ${level}`,
    aboutChains: "How long can you make it?",
    tried: "Puzzles that you have tried",
    statuses: { solved: "Solved", failed: "Failed", continue: "Begun" },
    bestChains: "Your best chains",
    published: "Puzzles that you have published",
    /** @type {Of<[solved: number, tried: number]>} */
    solvedBy: (solved, tried) => `Tried by ${n(tried)}, solved by ${n(solved)}`,
    withdraw: "Withdraw",
    sureToWithdraw: "Withdraw this puzzle? Its link will stop working.",
  },

  puzzle: {
    /** @type {Of<[date: string]>} */
    ofDate: (date) => `The puzzle of ${date}`,
    /** @type {Of<[level: number]>} */
    ofLevel: (level) => `A puzzle of level ${level}`,
    /** @type {Of<[moves: number]>} */
    winIn: (count) => `Win in ${moves(count)}`,
    howMovesCount: "Only your own moves are counted.",
    onlyOne: "Only one first move does it.",
    /** @type {Of<[reply: number]>} */
    rightSoFar: (reply) => `Right so far. The reply is ${n(reply)}.`,
    solved: "Solved",
    tooSlow: "Too slow",
    /** @type {Of<[played: number, moves: number]>} */
    stillWins: (played, count) => `${n(played)} still wins, but not within ${moves(count)} in all.`,
    loses: "That loses",
    /** @type {Of<[played: number, reply: number]>} */
    refuted: (played, reply) =>
      `After ${n(played)}, the other side crosses out ${n(reply)} and can force a win.`,
    solvedBefore: "You have solved this puzzle before.",
    next: "Next puzzle",
    /** @type {Of<[streak: number, best: number]>} */
    streak: (streak, best) =>
      `Solved in a row at the first try: ${n(streak)}. Your best is ${n(best)}.`,
    link: "Link to this puzzle",
    isPublished:
      "Your puzzle is published. It is listed under Practise, where you can withdraw it.",
  },

  chain: {
    title: "The longest chain",
    rules:
      "Cross out as many numbers as you can, each a divisor or a multiple of the one before. You can take any move back.",
    /** @type {Of<[count: number]>} */
    length: (count) => (count === 0 ? "No chain yet" : `A chain of ${numbers(count)}`),
    start: "Choose a number to start with.",
    /** @type {Of<[played: number, lost: number]>} */
    costs: (played, lost) => `${n(played)} made the best chain ${numbers(lost)} shorter.`,
    /** @type {Of<[number: number]>} */
    tryThis: (number) => `Try ${n(number)}.`,
    stuck: "The chain ends here. Take back, and try another way.",
    longestThereIs: "Well done! No chain on this board is longer.",
    reachable: "You can still reach",
    reachableAtLeast: "You can reach at least",
    myBest: "Your best",
    longest: "Longest possible",
    longestFound: "Longest found",
    hint: "Hint",
    restart: "Start again",
  },

  daily: {
    title: "Today’s Triple Nine",
    /** @type {Of<[date: string]>} */
    of: (date) => `Triple Nine of ${date}`,
    about: "Everyone has the same secret today. You have one game, with no hints.",
    begin: "Begin",
    /** @type {Of<[moves: number]>} */
    foundIn: (count) => `Found in ${moves(count)}.`,
    notFound: "Not found.",
    /** @type {Of<[moves: number]>} */
    par: (count) => `The solver needs ${moves(count)}.`,
    share: "A result to share, which gives nothing away",
    moves: "Moves",
    howMany: "How many needed that",
    players: counted("player"),
    /** @type {Of<[count: number]>} */
    finishedBy: (count) => `${games(count)} counted so far. Those of pupils are not.`,
  },

  history: {
    title: "My matches",
    nothingYet: "Nothing here yet",
    filters: "Filters",
    bothGames: "Both",
    show: "Show",
    shows: {
      "": "All",
      needs_me: "Waiting for me",
      active: "Under way",
      wins: "Wins",
      losses: "Losses",
      draws: "Draws",
      rated: "Rated",
    },
    against: "Against",
    opponents: { "": "Anyone", people: "People", bots: "Bots" },
    noneFits: "No match of yours fits.",
    older: "Show older",
    onlyLatest: "These figures are of your latest matches.",
    /** @type {Of<[wins: number, losses: number, draws: number]>} */
    totals: (wins, losses, draws) =>
      `${matches(wins + losses + draws)}: ${n(wins)} won, ${n(losses)} lost, ${n(draws)} drawn.`,
    /** @type {Of<[count: number]>} */
    practiceGames: (count) => `${counted("practice game")(count)}, with no winner.`,
    rating: "Rating",
    /** @type {Of<[matches: number]>} */
    score: (count) =>
      plural(count, { one: "Score in the last match", other: "Score in the last # matches" }),
    /** @type {Of<[games: number]>} */
    movesNeeded: (count) =>
      plural(count, {
        one: "Moves needed in the last practice",
        other: "Moves needed in the last # practices",
      }),
    accuracy: "Recent accuracy",
    /** @type {Of<[matches: number]>} */
    aboutAccuracy: (count) =>
      `Accuracy is the share of your moves that the solver finds sound, over your last ${matches(count)} or more.`,
    /** @type {Of<[number: number]>} */
    matchNumber: (number) => `Match ${n(number)}`,
    /** @type {Of<[title: string, first: string, last: string]>} */
    trend: (title, first, last) => `${title}: from ${first} to ${last}`,
  },

  openings: {
    title: "My openings",
    weakestFirst: "Your first moves, weakest first",
    none: "Finish a match, and your first moves will be here.",
    neverFirst: "You have not moved first in a finished game on this board.",
    /** @type {Of<[name: string, matches: number]>} */
    board: (name, count) => `${name} (${matches(count)})`,
  },

  leaders: {
    everyone: "Everyone",
    onlySettled: "Only settled ratings",
    nobody: "Nobody is ranked here yet.",
    unsettled: "Not settled yet",
    aboutUnsettled:
      "These players are new, or have been away, so they rank after every settled rating.",
    join: "Join them",
    aboutRated: "A rated match is two games, with no hints, against whoever else asks for one.",
    play: "Play a rated match",
  },

  tournaments: {
    unnamed: "A tournament",
    mine: "Yours",
    noneOfMine: "You have not entered or made any.",
    listed: "Open to all",
    noneListed: "None is listed just now.",
    players: counted("player"),
    statuses: { open: "Not started", finished: "Finished", cancelled: "Cancelled" },
    /** @type {Of<[round: number, rounds: number]>} */
    roundOn: (round, rounds) => `Round ${round} of ${rounds}`,
    /** @type {Of<[round: number, rounds: number]>} */
    roundOver: (round, rounds) => `Round ${round} of ${rounds} is over`,
    /** @type {Of<[round: number]>} */
    roundStarts: (round) => `Round ${round} starts. Here is your match.`,
    nextRoundIn: "Time until the next round:",
    /** @type {Of<[time: string]>} */
    nextRoundAt: (time) => `The next round starts on ${time}.`,

    create: "New tournament",
    inShort: "The whole class is entered",
    /** @type {Of<[name: string, pupils: number]>} */
    classIsEntered: (name, count) =>
      `All of ${name} is entered: ${pupils(count)}. You can take out whoever is away.`,
    name: "Name",
    gameCount: "Each match",
    system: "Who plays whom",
    systems: {
      swiss: "Swiss: players with like scores meet",
      round_robin: "Round robin: all play all",
    },
    systemNames: { swiss: "Swiss", round_robin: "Round robin" },
    rounds: "Rounds (leave empty to fit the number of players)",
    startsAt: "Start (leave empty to start it yourself)",
    laterRounds: "Later rounds start",
    whenISay: "When I start them",
    /** @type {Of<[time: string]>} */
    afterBreak: (time) => `After a break of ${time}`,
    listIt: "List it, so that anyone can enter",
    createIt: "Create the tournament",

    about: "How it is played",
    link: "Link for the players",
    enter: "Enter",
    whoSeesGuest:
      "Only your opponents see this name. Others see a made-up one, unless you have an account.",
    youAreIn: "You are in. You will be taken to your match when a round starts.",
    yourBye: "You have no opponent this round, and get the point.",
    toMyMatch: "Go to my match",
    withdraw: "Withdraw",
    sureToWithdraw: "Withdraw from the tournament? A match that has begun goes on.",
    /** @type {Of<[round: number]>} */
    startRound: (round) => `Start round ${round}`,
    /** @type {Of<[round: number]>} */
    endRound: (round) => `End round ${round}`,
    /** @type {Of<[matches: number]>} */
    stillPlaying: (count) =>
      plural(count, {
        one: "One match is still being played.",
        other: "# matches are still being played.",
      }),
    /** @type {Of<[matches: number]>} */
    sureToEndRound: (count) =>
      `End the round? ${plural(count, { one: "The unfinished match counts as a draw.", other: "The # unfinished matches count as draws." })}`,
    finish: "Finish the tournament",
    sureToFinish: "Finish the tournament now? No more rounds can be played.",
    absences: "Someone is away",
    whoIsAway: "Who is away",
    takeOut: "Take out",
    whoIsBack: "Who is back",
    putBack: "Put back",

    standings: "Standings",
    nobodyYet: "Nobody has entered yet.",
    points: "Points",
    tieBreak: "Tie-break",
    withdrawn: "withdrawn",
    aboutBuchholz:
      "A win is 1 point, and a draw a half. The tie-break is the sum of the opponents’ points.",
    aboutBerger:
      "A win is 1 point, and a draw a half. The tie-break counts each opponent’s points by what was scored against them.",
    /** @type {Of<[round: number]>} */
    matchesOf: (round) => `Matches of round ${round}`,
    playing: "Playing",
    /** @type {Of<[names: string, count: number]>} */
    byes: (names, count) =>
      `${names} ${plural(count, { one: "has no opponent, and gets", other: "have no opponent, and get" })} a point.`,
    boards: "All the boards",
    noRoundYet: "The boards appear when the first round starts.",
    projector: "Standings for a projector",
  },

  code: {
    leavesAccount:
      "This signs you out here, and any cards that you have not printed are lost. To try a pupil’s code, use a private window. Go on?",
    mayHaveJoined: "You are probably in the class already. Ask your teacher for your card.",
    title: "Type your code",
    label: "Your code",
    where: "It is on your card, or on the blackboard.",
    go: "Go",
    stay: "This is my own device: keep me signed in",
    /** @type {Of<[typed: number]>} */
    wrongLength: (typed) =>
      `You typed ${counted("character")(typed)}. The code on a card has 12, the one on the blackboard has 6, and an invitation’s has 9.`,
    whoAreYou: "What is your name?",
    name: "Your first name",
    join: "Join the class",
    another: "Type another code",
  },

  pupil: {
    /** @type {Of<[name: string]>} */
    hello: (name) => `Hello, ${name}!`,
    yourCode: "Here is your own code",
    writeCodeDown: "Write it down and keep it secret. You need it to come back.",
    written: "I have written it down",
    now: "Your matches",
    earlier: "Earlier homework",
    statuses: { open: "To do", tried: "Keep trying", done: "Done" },
    /** @type {Of<[title: string]>} */
    task: (title) => `Your task: ${title}`,
    taskDone: "Well done! This task is done.",
    toHomework: "Back to my homework",
  },

  classes: {
    title: "Classes",
    howItWorks: "A lesson in three steps",
    steps: [
      "Make a class, and paste its list of first names.",
      "Print the sign-in cards, or put a code on the blackboard.",
      "Start a tournament, or set homework that marks itself.",
    ],
    privacy: "Pupils need no email and no password. Nobody outside the class can see them.",
    accountFirst: "First, an account",
    aboutAccount: "A teacher needs only a username and a password.",
    signUp: "Create an account, or sign in",
    mine: "Your classes",
    newClass: "New class",
    name: "Name of the class",
    names: "The pupils’ names, one on each line",
    /** In lower case. A pasted list's first line is left out if it has only these. */
    headingWords: [
      "name",
      "names",
      "first",
      "last",
      "surname",
      "forename",
      "pupil",
      "pupils",
      "student",
      "students",
    ],
    orJoinCode: "Or leave it empty, and let the pupils join with a code on the blackboard.",
    create: "Create the class",
    toClass: "To the class",
    pupilCount: pupils,
    pupil: "Pupil",
    pupils: "Pupils",
    level: "Level",
    /** @type {Of<[date: string]>} */
    seenOn: (date) => `Last seen on ${date}`,
    neverSeen: "Has not signed in yet",
    addPupils: "Add pupils",
    add: "Add",
    noMatches: "No match yet.",
    pupilsName: "Name",
    moveTo: "Move to another class",
    move: "Move",
    /** @type {Of<[name: string]>} */
    sureToMove: (name) =>
      `Move ${name}? Their homework and their matches with classmates stay behind, and are no longer shown.`,
    export: "Download their data",
    erasePupil: "Erase this pupil",
    /** @type {Of<[name: string]>} */
    sureToErase: (name) => `Erase ${name} for good, with all matches and homework?`,
    settings: "Settings",
    teachers: "Teachers",
    colleague: "A colleague’s username",
    aboutColleagues: "A colleague can do all that you can in this class.",
    removeTeacher: "Remove",
    /** @type {Of<[name: string]>} */
    sureToRemoveTeacher: (name) => `Remove ${name} from this class’s teachers?`,
    erasing: "Erasing",
    /** @type {Of<[date: string]>} */
    expires: (date) =>
      `If nobody uses this class, it is erased on ${date}, with all that its pupils did.`,
    erase: "Erase the class now",
  },

  cards: {
    /** @type {Of<[pupils: number]>} */
    stillToMake: (count) =>
      plural(count, { one: "# card is not made yet.", other: "# cards are not made yet." }),
    makeRest: "Make the rest",
    title: "Sign-in cards",
    inShort: "One for each pupil, to print",
    printNow:
      "Print these now. The codes are shown only in this tab, and cannot be looked up later.",
    print: "Print",
    done: "I have printed them",
    sureToForget: "The codes will no longer be shown. Have you printed or copied them?",
    /** @type {Of<[address: string]>} */
    instruction: (address) => `Go to ${address} and type this code:`,
    noneToPrint: "No card is waiting to be printed",
    shownOnce:
      "A code is shown only once. A new card replaces the old one. For one pupil’s, choose them in the class.",
    forAll: "New cards for the whole class",
    /** @type {Of<[count: number]>} */
    forUnseen: (count) => `New cards for the ${pupils(count)} not seen yet`,
    forOne: "Make a new card",
    sureToRenew: "An old card stops working, and its pupil is signed out. Go on?",
  },

  joining: {
    title: "Code for the blackboard",
    inShort: "Pupils add themselves",
    isClosed: "Nobody can join just now",
    about:
      "For 15 minutes, whoever has the code can add themselves to the class. Pupils who have a card use that instead.",
    open: "Show a code",
    /** @type {Of<[address: string]>} */
    instruction: (address) => `Go to ${address} and type this code`,
    timeLeft: "Time left:",
    close: "Close the class",
  },

  homework: {
    title: "Homework",
    noneYet: "None has been set yet.",
    set: "Set homework",
    inShort: "It marks itself",
    choose: "Choose tasks",
    types: {
      puzzle: "A puzzle",
      chain: "A long chain",
      beat_bot: "Beat a bot",
      guess_within: "Triple Nine",
    },
    whichPuzzle: "Which",
    length: "Length",
    moves: "Most moves allowed",
    solvePuzzle: "Solve the puzzle",
    /** @type {Of<[length: number, board: string]>} */
    makeChain: (length, board) => `Make a chain of ${numbers(length)} (${board})`,
    /** @type {Of<[bot: string, board: string]>} */
    beatBot: (bot, board) => `Win against the ${bot.toLowerCase()} (${board})`,
    /** @type {Of<[moves: number]>} */
    guessWithin: (count) => `Make 999 within ${moves(count)}`,
    /** @type {Of<[title: string]>} */
    added: (title) => `Added: ${title}.`,
    /** @type {Of<[longest: number]>} */
    chainTooLong: (longest) => `The longest chain on this board has ${numbers(longest)}.`,
    /** @type {Of<[most: number]>} */
    tooManyTasks: (most) => `Homework can have ${n(most)} tasks at most.`,
    taskCount: counted("task"),
    addTaskFirst: "Add at least one task.",
    remove: "Remove",
    /** @type {Of<[number: number]>} */
    removeTask: (number) => `Remove task ${number}`,
    name: "Title",
    dueOn: "Due on, if you like",
    give: "Give it to the class",
    /** @type {Of<[date: string]>} */
    due: (date) => `Due on ${date}`,
    hintIsSeen: "Your teacher sees whether you took a hint.",

    results: "Results",
    key: "✓ done, … tried, – not begun. The figure is the number of tries. ◷ late, ? with a hint. Choose a mark to see the pupil’s try.",
    /** @type {Of<[done: number, pupils: number]>} */
    doneBy: (done, all) => `Done by ${n(done)} of ${n(all)}`,
    /** @type {Of<[name: string, task: number, mark: string]>} */
    markOf: (name, task, mark) => `${name}, task ${task}: ${mark}`,
    notBegun: "not begun",
    /** @type {Of<[tries: number]>} */
    doneIn: (count) => `done in ${tries(count)}`,
    /** @type {Of<[tries: number]>} */
    notDoneIn: (count) => `not done after ${tries(count)}`,
    late: "late",
    helped: "with a hint",
    delete: "Delete this homework",
    /** @type {Of<[title: string]>} */
    sureToDelete: (title) => `Delete ${title}, with its results?`,
    firstTry: "The first try",
    leftUnfinished: "It was right so far, and was left unfinished.",
    pupilIsBlue: "The pupil’s moves are blue and square, and the replies red and round.",
    /** @type {Of<[length: number]>} */
    bestLength: (length) => `Their longest chain has ${numbers(length)}.`,
    /** @type {Of<[moves: string]>} */
    played: (list) => `The pupil played ${list}.`,
    firstMatch: "Open that match",
    winningMatch: "Open the match that did it",
    latestMatch: "Open the latest match",
  },

  account: {
    username: "Username",
    password: "Password",
    newPassword: "New password",
    create: "Create an account",
    aboutAccount:
      "An account lets you play on any device, play rated matches and teach a class. It needs no email.",
    aboutKeeping:
      "As a guest, only this browser has your matches. With an account you keep them, and can play anywhere.",
    allSeeUsername: "Everyone will see your username.",
    /** @type {Of<[name: string]>} */
    allSeeName: (name) => `Everyone will see your username, and the name ${name}.`,
    createMine: "Create my account",
    signIn: "Sign in",
    iAmPupil: "I am a pupil, and have a code",
    leavesGuest: "This browser’s guest, and its matches, will be left behind for good. Go on?",
    forgot: "Forgot your password?",
    recover: "Recover your account",
    recoveryCode: "Recovery code",
    setPassword: "Set the new password",
    writeDown: "Write this code down",
    aboutCode: "If you forget your password, it is the only way back in. It works once.",
    oldCodeVoid: "Any code that you had before no longer works.",
    written: "I have written it down",

    banned: "This account has been banned",
    aboutBan:
      "Nobody can play on it while the ban lasts. If the ban is lifted, this browser is signed in again, with your name, past matches and ratings.",
    forget: "Forget this account",
    leavesBanned:
      "This browser will forget the banned account. A guest’s is then lost for good. Go on?",
    signedOut: "This browser has been signed out",
    aboutSignedOut:
      "That happens after 90 days away, when a password is changed, or when an account is closed. A pupil is signed out after the school day. Sign in to get your matches back. A guest’s cannot be reached again.",
    startAfresh: "Start as a new guest",

    yourName: "Your name",
    displayName: "Display name",
    saveName: "Save name",
    /** @type {Of<[name: string]>} */
    allSeeYouAs: (name) => `Everyone sees you as ${name}.`,
    /** @type {Of<[name: string]>} */
    opponentsSeeYouAs: (name) => `Opponents see you as ${name}.`,
    /** @type {Of<[username: string]>} */
    signInAs: (username) => `You sign in as ${username}.`,
    whoSeesGuest:
      "Only those whom you play or invite see your name. It becomes public if you create an account.",
    privacy: "Privacy",
    whoMayChallenge: "Who may challenge you",
    challengers: {
      anyone: "Anyone",
      full_players: "Players with an account",
      past_opponents: "Those whom I have played",
      nobody: "Nobody",
    },
    privateMatches: "Keep the matches that I start in this browser private",
    aboutPrivate: "Otherwise anyone can look a finished match up. A rated match is always public.",
    blocked: "Blocked players",
    unblock: "Unblock",
    leave: "Leave",
    aboutDeleting:
      "Deleting resigns your running matches, and takes your name off the finished ones.",
    delete: "Delete my account",
    sureToDelete: "Delete your account for good?",
    sureToEraseClasses:
      "You are the only teacher of a class. It will be erased too, with all that its pupils did. Go on?",
  },

  security: {
    noAccount: "You have no account yet",
    currentPassword: "Current password",
    changePassword: "Change the password",
    aboutChange: "This signs your other devices out.",
    passwordChanged: "Your password is changed.",
    hasCode:
      "You have a code, which gets you back in if you forget your password. A new one replaces it.",
    hasNoCode:
      "You have no code. Get one now, so that you can get back in if you forget your password.",
    newCode: "Get a new code",
    devices: "Devices",
    unnamedDevice: "A device with no name",
    thisDevice: "This one",
    /** @type {Of<[date: string]>} */
    signedInOn: (date) => `Signed in on ${date}`,
    /** @type {Of<[date: string]>} */
    usedOn: (date) => `Last used about ${date}`,
    deviceName: "A name for this device",
    signDeviceOut: "Sign it out",
    signAllOut: "Sign out everywhere",
    sureToSignAllOut: "Sign out of every device, this one too?",
    identities: "Other ways to sign in",
    aboutIdentities:
      "An app can link your account to a provider such as Google or Apple. Each link is listed here.",
    /** @type {Of<[date: string]>} */
    linkedOn: (date) => `Linked on ${date}`,
    unconfirmed: "Off until it is linked again",
    unlink: "Unlink",
    sureToUnlink: "Unlink it? The devices that signed in by it are signed out.",
  },

  proof: {
    title: "Is it you?",
    why: "This change needs your password, so that nobody else at this browser can make it.",
    goOn: "Go on",
    noPassword:
      "This account has no password to prove that it is yours. Make the change in the app where you sign in, or set a password there.",
  },

  problems: {
    didNotWork: "That did not work",
    noSuchAddress: "There is nothing at this address. The link may be cut short.",
    cutLink: "This link is not complete. Ask for it again, and copy all of it.",
    waiting: "Waiting for the server…",
    offline: "You are offline. The page will go on when the network is back.",
    reconnecting: "The connection is lost. Reconnecting…",
    unreachable:
      "The server cannot be reached. Check your connection, and try again: nothing will be done twice.",
    serverFault: "The server cannot do that just now. Try again in a moment.",
    refused: "That cannot be done here.",
    farOutOfRange: "That is far too large, too small or too far off.",
    whatBanMeans: "What that means",
    signInAgain: "Sign in again, or start as a new guest",

    /** A sentence about one item of a list. */
    places: {
      /** @type {Of<[number: number, sentence: string]>} */
      moves: (number, sentence) => `Move ${number}: ${sentence}`,
      /** @type {Of<[number: number, sentence: string]>} */
      tasks: (number, sentence) => `Task ${number}: ${sentence}`,
      /** @type {Of<[number: number, sentence: string]>} */
      names: (number, sentence) => `Name ${number} of the list: ${sentence}`,
    },

    /** What a sentence below calls each field, as its `subject`. */
    subjects: {
      addend: "The number added",
      crossed: "A crossed number",
      current_password: "The password",
      device_name: "The name",
      display_name: "The name",
      name: "The name",
      names: "A name",
      note: "The note",
      numbers: "A number on the board",
      opponent_name: "The opponent’s name",
      password: "The password",
      played_at: "The date",
      plies: "The length of the win",
      rounds: "The number of rounds",
      secret: "The secret",
      title: "The title",
      up_to: "The board’s largest number",
      username: "The username",
      other: "What you entered",
    },

    /** By a problem's field, and its reason or code. */
    ofField: {
      "sign_in_code.wrong_credentials":
        "That code is not right. Look at your card again, or ask your teacher.",
      "username.wrong_characters":
        "A username is 3 to 30 letters, digits, dashes or underscores, without accents or spaces.",
      "name.repeated":
        "Someone in the class has this name. Add the first letter of your surname. If it is you, ask your teacher for your card.",
      "names.repeated":
        "Another pupil of the class has this name. Add an initial to tell them apart.",
      "names.missing": "Write at least one name.",
      "starts_at.out_of_range": "The start must be in the future, and within a year.",
      "bot.task_impossible":
        "This bot cannot be beaten by whoever moves first on this board. Choose another board or bot.",
      /** @type {Refusal} */
      "numbers.wrong_length": ({ maximum }) =>
        `For this, the board can have ${numbers(maximum)} at most.`,
      /** @type {Refusal} */
      "moves.wrong_length": ({ maximum }) => `A game can have ${moves(maximum)} at most.`,
    },

    reasons: {
      /** @type {Refusal} */
      out_of_range: ({ subject, minimum, maximum }) =>
        `${subject} must be from ${n(minimum)} to ${n(maximum)}.`,
      /** @type {Refusal} */
      wrong_length: ({ subject, minimum, maximum }) =>
        `${subject} can have ${minimum > 1 ? `${n(minimum)} to` : "at most"} ${n(maximum)} characters.`,
      /** @type {Refusal} */
      wrong_characters: ({ subject }) => `${subject} has a character that cannot be used.`,
      /** @type {Refusal} */
      missing: ({ subject }) => `${subject} is needed.`,
      no_legal_move: "Nothing can be crossed out in this position.",
      /** @type {Refusal} */
      not_on_board: ({ number }) => `${n(number)} is not on the board.`,
      /** @type {Refusal} */
      already_crossed: ({ number }) => `${n(number)} is already crossed out.`,
      /** @type {Refusal} */
      not_linked: ({ number, last_crossed }) =>
        `${n(number)} is neither a divisor nor a multiple of ${n(last_crossed)}.`,
      opening_not_even: "The first number must be even.",
      /** @type {Refusal} */
      opening_not_even_below_half: ({ maximum }) =>
        `The first number must be even, and at most ${n(maximum)}.`,
      game_over: "The game had ended before that move.",
      clue_not_true: "This clue is not true of that secret. Check the secret, and the clue.",
      /** @type {Refusal} */
      rival_moves: ({ rivals }) =>
        `A puzzle has one answer, but here ${and(rivals.map(({ number, plies }) => `${n(number)} wins in ${moves((plies + 1) / 2)}`))}.`,
      too_many_solutions: "There are too many ways to finish this win for it to be a puzzle.",
      search_exhausted: "The solver could not prove that this position has only one answer.",
      match_waiting: "The match has not started yet.",
      match_active: "The match has already started.",
      match_finished: "The match is over.",
      match_cancelled: "The match has been called off.",
      self_challenge: "You cannot challenge yourself.",
      guest_not_rated: "A rated match is for players with an account. Create one under Me.",
      opponent_deleted: "Your opponent has left for good.",
      blocked_by_you: "You have blocked this player. You can undo that under Account.",
      not_welcome: "This player is not taking matches from you.",
      not_organiser: "Only the tournament’s organiser can do that.",
      tournament_over: "The tournament is over.",
      /** @type {Refusal} */
      tournament_full: ({ maximum }) => `The tournament is full: it takes ${n(maximum)} players.`,
      too_late_to_enter: "It is too late to enter this tournament.",
      no_pairing_left: "No further round can be paired, so the tournament has finished.",
      not_teacher: "Only a teacher of the class can do that.",
      not_pupil: "Only a pupil of the class can do this task.",
      guest_not_teacher: "A teacher needs an account with a password.",
      last_teacher: "A class must keep at least one teacher.",
      task_impossible: "This task cannot be done, however well one plays.",
      reserved: "That name is reserved. Choose another.",
      offensive: "That name could offend. Choose another.",
      removed: "A moderator removed that name from your account. Choose another.",
      account_banned: "This account has been banned.",
      wrong_password: "That is not your password.",
      needs_password: "This account has no password. Set one in the app where you sign in.",
      no_such_match:
        "This match cannot be shown. It may be someone else’s, or the link may be cut.",
      no_such_invite: "No invitation has this link or code. Ask for it again.",
      no_such_player: "No player has that name, or they are no longer here.",
      no_such_puzzle_id: "No puzzle has this link.",
      no_such_tournament:
        "This tournament cannot be shown. It may be a class’s, or the link may be cut.",
      no_such_class: "This is not one of your classes.",
      no_such_assignment: "This homework is no longer here.",
      no_such_join_code: "That code is not right, or its time is up. Look at the blackboard again.",
      no_puzzle_for_date: "There is no puzzle for this date. Is your device’s clock right?",
      too_many_unfinished: "You have too many matches under way. Finish or cancel some first.",
      too_many_in_lobby: "You have too many matches waiting for an opponent. Cancel one first.",
      too_many_challenges: "This player has not answered your last offers yet.",
      too_many_tournaments: "You have too many tournaments under way. Finish some, or wait a day.",
      too_many_classes: "You have made as many classes as one teacher may. Erase an old one first.",
      too_many_assignments: "This class has as much homework as it can hold. Delete some first.",
      /** @type {Refusal} */
      too_many_aborts: ({ wait }) =>
        `You have left too many matches before they began. Rated matches open again in ${wait}. You can still play a bot or a friend.`,
      /** @type {Refusal} */
      too_many_imports: ({ maximum }) =>
        `An account can keep ${matches(maximum)} played elsewhere, and yours is full.`,
      /** @type {Refusal} */
      too_many_imported_moves: ({ maximum }) =>
        `The matches that you keep can have ${moves(maximum)} in all. This one does not fit.`,
    },

    codes: {
      /** @type {Refusal} */
      invalid_request: ({ subject }) => `${subject} could not be read.`,
      unauthenticated: "This browser is not signed in.",
      wrong_credentials:
        "That does not match an account. Check the username and what you typed with it.",
      banned: "This account has been banned.",
      blocked: "You cannot play here, because of a block.",
      username_taken: "That username is taken. Choose another.",
      weak_password: "That password is too easy to guess. Try a few unrelated words.",
      not_your_turn: "It is not your turn.",
      stale_version: "The match has changed since that was pressed. Look at the board again.",
      match_full: "Someone else has taken this seat.",
      own_match: "You made this invitation. Someone else must take it up.",
      match_begun: "A move has been made, so the match can only be resigned.",
      hints_disabled: "This match is played without hints.",
      false_clue: "That digit is not in the total.",
      inconsistent_clues: "The clues cannot all be true.",
      no_such_puzzle: "This position is not a puzzle.",
      round_unfinished: "The round is still being played.",
      too_few_players: "A round needs at least two players.",
      pupil_account: "That is not for pupils. Ask your teacher.",
      class_full: "The class is full.",
      too_large: "That is too much to send at once.",
      /** @type {Refusal} */
      rate_limited: ({ wait }) => `That was too many tries for now. Wait ${wait}.`,
    },
  },
};

/** @typedef {typeof catalogue} Catalogue */

export default catalogue;
