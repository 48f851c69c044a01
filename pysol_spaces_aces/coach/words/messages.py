"""The sentences that the coach shows or speaks, whole, with named blanks. Lessons have their own.

None names a key: the buttons do, and they come from the table of commands. None claims more
than is proved: "wins" needs a line, "lost" needs a proof, and all else is unclear. A
sentence that ends in three dots says that the coach is `at_work`, and stands last in its note.
"""

from __future__ import annotations

from ...verdict import Verdict
from ..practice.exercises import Theme
from ..store import Trouble

# Headlines

THINKING = "Thinking..."
CAN_BE_WON = "This game can be won."
GRADE = "The deal is {grade}."
CANNOT_BE_WON = "This game cannot be won."
NO_MOVES_LEFT = "No moves left."
DEAL_NEVER_WINNABLE = "This deal could never be won."
LOST_FROM_THE_START = "This game was lost from the start."
NO_WIN_YET = "No win found yet; still thinking."
NO_WIN_NO_PROOF = "No win found, and no proof of a loss."
WON = "Won: every row is in order."
POSITION_WINNABLE = "This position can be won."
POSITION_LOST = "This position cannot be won."
POSITION_UNDECIDED = "This position is undecided."
POSITION_WON = "Won!"
CLEAN_WIN = "A clean win!"
ONE_WAY_WINS = "One way wins in {moves}."
IN_PLACE = "{count} of 52 in place"
LEGEND = {Verdict.WINNABLE: "winnable", Verdict.UNKNOWN: "undecided", Verdict.LOST: "lost"}
DECISION = "a plan loses here"

# What stands before a headline outside an ordinary game
REVIEW = "Review."
REVIEW_OF_MISTAKE = "Review {number} of {count}."
LEVEL = "Level {level}."
LESSON = "{name}."
LESSON_STEP = "{name}, step {number} of {count}."

# Why a position is lost

KNOT = "{cards} can never reach its place: {blocker} is in the way, and can never move."
HELD_BY_OTHERS = (
    "{card} needs a gap after a lower {suit}, but {holders} must leave first, and never can."
)
HELD_BY_MANY = (
    "{card} needs a gap after a lower {suit}, but the cards in those cells can never leave."
)
HELD_BY_ITSELF = (
    "{card} needs a gap after a lower {suit}, but stands in the only such cell that could open."
)
HELD_BY_NOTHING = (
    "{card} needs a gap after a lower {suit}, but each of those ends its row "
    "or has its run behind it."
)

# What a mistake did

BLAME = "Move {number} lost the game."
PLACED_TOO_EARLY = "Placing {card} so early"  # which stands for {move} in the following
LEFT_NO_MOVE = "{move} left every gap dead."
LEFT_FEW_MOVES = "{move} left at most {moves} before every gap is dead."
TIED_A_KNOT = "{move} tied a knot that shuts {card} out."
TIED_ITS_OWN_KNOT = "{move} tied a knot that blocks its own place."
LEADS_TO_A_KNOT = "{move} can lead to a knot that shuts {card} out."
LEFT_NO_WIN = "{move} left no way to win."
SPOILT_A_PLAN = "With {move}, the plan for {other} ties a knot that shuts {card} out."
PLACED_EARLY = "{card} placed so early"  # which stands for {move} in that
FINDING_THE_REASON = "Working out why..."

# How a game goes wrong

LATER = "Later, a knot can shut {card} out."
GOES_WRONG_IN = "One way fails in {steps}."
GOES_WRONG = "One way to lose."
FOR_EXAMPLE = "For example, {move}."
IT_TIED = "The plan {aim} tied this knot."
THIS_PLAN_TIES = "This plan ties a knot."
EVERY_PLAN_TIES = "Every plan now ties a knot."
NO_WAY_TO_A_KNOT = "Playing on by plans came to no knot, though no way wins."

# A game with no move that is proved to lose

WINNABLE_AT_THE_START = "It was winnable at the start."
STILL_WINNABLE = "It was still winnable after move {number}."
LOST_BY = "It was lost by move {number}."
UNDECIDED_BETWEEN = "The positions between are undecided."
NOTHING_DECIDED = "No position of this game is decided."
PLAYED_HERE = "You played {move} here. No win is known after that."
PLAYED_WELL = "You played {move} here. That has turned out to keep the win."

# A retry

TRY_ANOTHER = "Try another move."
FIND_A_WIN = "Find a win."
CHECKING = "Checking that move..."
UNCLEAR = "That move is unclear: no win is found, and no proof of a loss."
STILL_ON = "Nothing is spoilt, but the problem remains: {move} would still lose."
ON_THE_WAY = "That keeps the win. Go on."
TRAP_PASSED = "Solved: you are past the trap."
WIN_FOUND = "Solved: that is known to win."
NO_PLAN_TO_TRY = "Every plan loses: rearrange before you place."
POINT_AT = "Point at {card} to see a plan that wins."

# Help in steps: the idea, and the whole of it

IDEA_LEND = "Lend the marked gap to another card first."
IDEA_KEEP_GAP = "Keep the marked gap for another card."
IDEA_USE_FIRST = "Before {card} moves, put a card after it."
IDEA_PLAN = "Play the plan {aim}. It takes {moves}, from the marked gap."
IDEA_GO_ON = "Go on with the plan {aim}, from the marked gap."
IDEA_PARK = "The marked gap can park a King."
IDEA_ACE = "Choose an Ace for the marked gap: plans start from the Aces."
IDEA_NO_PLAN = "On the way to placing {card}, fill the marked gap."
IDEA_SAFE = "The marked gap can safely take its own card."
ADVICE_LEND = "Lend that gap to {other} first."
ADVICE_KEEP_GAP = "One way to win keeps that gap for {other}."
ADVICE_USE_FIRST = "Before {card} moves, put {other} after it."

# Plans, and what a move is for

AIM_PLACE = "for {card}"
AIM_PARK = "to park {card}"
PLAN = "Plan {aim}, {moves}"
PLAN_UNDER_WAY = "Plan {aim}, {moves} left"
PLAN_STEP = "{plan}: {step}"
PUTS_IN_PLACE = "{move} puts it in place."
PARKS = "{move} parks it."
FREES_PLACE = "{move} frees its place."
FREES_LAST_CELL = "{move} frees a last cell."
MAKES_ROOM = "{move} makes room for {other}."
STARTS_A_RUN = "{move} starts a run there."
ON_THE_WAY_PLAY = "On the way to placing {card}, {moves} left: play {move}."
ON_THE_WAY_MAKES_ROOM = "On the way to placing {card}, {moves} left: {move} makes room for {other}."

# A plan that a hint passes over

OTHER_PLAN = "plan {aim}"  # which stands for {plan} in the following
SHORTER_PLAN = "shorter plan {aim}"
OTHER_TIES_A_KNOT = "The {plan} ties a knot that shuts {card} out."
OTHER_TIES_NONE = {
    Verdict.WINNABLE: "The {plan} wins too.",
    Verdict.LOST: "The {plan} ties no knot, but loses.",
    Verdict.UNKNOWN: "The {plan} is unclear.",
}
JUDGING_OTHER = "Judging the {plan}..."

# Comparing the plans. A verdict is None until the plan has been judged.

UNPARKS = "It unparks {cards}."
CAN_IT_LEAVE = "Can {card} then leave?"
CAN_LEAVE = {
    Verdict.WINNABLE: "Then {card} can leave, and the plan wins.",
    Verdict.LOST: "Then {card} can leave, but the plan loses.",
    Verdict.UNKNOWN: "Then {card} can leave, but the plan is unclear.",
    None: "Then {card} can leave.",
}
CANNOT_LEAVE = "Then {card} cannot leave: a knot."
LEAVES_BUT_KNOT_ELSEWHERE = "Then {card} can leave, but a knot in another row holds {other}."
KNOT_ELSEWHERE = "Then a knot in another row holds {other}."
TIES_NO_KNOT = {
    Verdict.WINNABLE: "It ties no knot, and wins.",
    Verdict.LOST: "It ties no knot, but loses.",
    Verdict.UNKNOWN: "It ties no knot, but is unclear.",
    None: "It ties no knot.",
}
PLAN_LOSES = "It loses."
EVERY_PLAN_LOSES = "Every plan loses."
JUDGING_PLANS = "Judging the plans..."
OTHER_PLANS = "Others: {plans}."
JUDGED_PLANS = {
    Verdict.WINNABLE: "Winning: {plans}.",
    Verdict.UNKNOWN: "Unclear: {plans}.",
    Verdict.LOST: "Losing: {plans}.",
}
PLACE_IN_BRIEF = "{card} in {count}"
PARK_IN_BRIEF = "park {card} in {count}"
NO_PLAN = "There is no plan: no card behind a run can be moved away."
ACES_FIRST = "Plans begin once every Ace is in the first column."
GUESS = "{move} is only a guess: no winning line is known."

# For the ear: what the marks, the arrows and the buttons show

MOVE = "{card} after {left}"
ACE_MOVE = "{card} to row {row}"
GAP_TAKES = "Gap {number}, {place}, takes {card}."
GAP_TAKES_RANGE = "Gap {number}, {place}, takes {lowest} to {highest}."
GAP_TAKES_AN_ACE = "Gap {number}, {place}, takes any Ace."
GAP_AFTER_KING = "Gap {number}, {place}, is dead: it follows {card}."
GAP_AFTER_GAP = "Gap {number}, {place}, is dead: it follows another gap."
IN_GAP = "That is gap {number}."
THE_MOVES = "The moves are {moves}."
THE_MOVE = "The move was {move}."
THE_KNOT = "The knot: {cards}."
BUTTON = "{words}: {key}."
MOVES_THAT_WIN = "These keep the win: {moves}."
LEVEL_RESULTS = "Level {level}: {tried} tried, {clean} clean."
DEAL_RESULTS = "Whole deals: {tried} tried, {clean} clean."
YOU_ARE_HERE = "You are here."
LATEST_RESULTS = "Latest: {results}."
RESULT = {True: "clean", False: "missed"}

# Labels on the cards

POINT_HERE = "point here"
LOOK = "look"
QUESTION_MARK = "leave?"
MISTAKE = "no"
PLAYED = "played"

# Answers to requests

LOOKING_FOR_HINT = "Looking for a hint..."
LOOKING_FOR_A_WIN = "Looking for a winning line..."
LOOKING_BACK = "Looking for the last position that could be won..."
LOOKING_FOR_MISTAKES = "Looking for the mistakes..."
MAKING_EXERCISE = "Making an exercise..."
DEMO_IS_LOOKING = "The demo is looking for a win..."
DEMO_LOST = "The demo has stopped: {reason}."
DEMO_UNDECIDED = "The demo stopped, as it had found no win."
NO_MOVE_WINS = "No move wins from here."
NOTHING_TO_TAKE_BACK = "Nothing to take back: this position can be won."
NO_WINNABLE_POSITION = "No position of this game is known to be winnable."
NO_MISTAKE_IF_HOPELESS = "No move was a mistake: there never was a win."
NO_MISTAKES = "No mistakes: every move kept the win."
NO_MISTAKES_ON_RECORD = "These moves kept the win. Some that were taken back are not on record."
NO_MISTAKE_FOUND = "No mistake was found. Some moves that were taken back are undecided."
REVIEW_IS_OVER = "That ends the review. Your game is as you left it."
SIDE_LINE = "Try what you like: your game stays as you left it."
UNDONE = "Undid move {number}: {move}."
REDONE = "Move {number}: {move}."
COST_OF_A_TRY = "A move tried here costs your clean win."
NO_BOOKMARK_IN_REVIEW = "A review has no bookmarks. Play on from here first."
CANNOT_FINISH = "Finish only plays each row's next card, and here that is not enough."
JUDGING = "Judging the moves..."
MARKS = "Keep the win: {wins}. Lose: {losses}. Unclear: {unclear}."
CHOSEN = "{move} is chosen."
GAP_FIRST = "Choose a gap by its number first."
NO_CARD_CHOSEN = "No card is chosen."

# Practice

PUT_IN_PLACE = "Put the last {count} cards in place."
THERE_IS_A_TRAP = "Look ahead: there is a trap."
SEEN_BEFORE = "You had missed this one, in other suits."
FROM_A_DEAL = "You once went wrong here in a whole deal, in other suits."
WHAT_IS_CLEAN = "A clean win needs no hint and no going back."
THEME_NAMES = {
    Theme.MAKE_ROOM: "make room",
    Theme.LEND: "lend the gap",
    Theme.USE_FIRST: "use a card before it goes in place",
    Theme.LIVE_GAP: "keep a gap alive",
    Theme.NO_KNOT: "avoid a knot",
}
THEME = "The theme: {theme}."
TRAP_SHOWN = "This was the trap: {move} loses."
WINS_TOWARD_LEVEL = "Clean wins toward level {level}: {wins} of {needed}."
WINS_TOWARD_DEAL = "Clean wins toward a whole deal: {wins} of {needed}."
ON_TO_LEVEL = "On to level {level}."
ON_TO_DEALS = "On to whole deals."
ON_TO_A_LESSON = "On to a short lesson, and then to level {level}."
WILL_RETURN = "It will come back in disguise."
YOUR_PROGRESS = "Your progress."
MISSED_MOST = "Missed most: {theme}."
MISSES_WAITING = "Misses waiting: {count}."
START_AGAIN = "Start {player}'s progress again? Its level, counts and misses will be gone."
ERASE = "&Erase my progress"  # the host underlines the letter after the sign, as a key with Alt
KEEP = "&Keep my progress"
PROGRESS_KEPT = "Your progress is kept."
DEALS = "Deals"
PANEL_HEADS = ("Level", "Tried", "Clean", "Latest")

LESSON_FINISH = "Now each card can go straight to its place."
LESSON_STRAYED = "That move is allowed, but this step needs another."

# Files and the clipboard

PROGRESS_NOT_SAVED = "Your progress is not being saved: {cause}."
CHOICES_NOT_SAVED = "Your choices are not being saved: {cause}."
CHOICE_NOT_SAVED = "This choice lasts only until you quit: {cause}."
TROUBLES = {
    Trouble.UNREADABLE: "{file} cannot be read",
    Trouble.TOO_LARGE: "{file} is over 1 MB",
    Trouble.LONG_LINE: "{file} has a line of over 1,000 characters",
    Trouble.NOT_UTF_8: "{file} is not UTF-8 text, so save it as that",
    Trouble.LATER_FORMAT: "{file} is from a later version",
    Trouble.READ_ONLY: "{file} is read-only",
    Trouble.IN_USE: "{file} is in use by another window",
    Trouble.NOT_WRITTEN: "{file} cannot be written",
}
APPLIES_NEXT_TIME = "This applies from the next time that you select that game."
POSITION_COPIED = "The position is on the clipboard, as text."
GAME_COPIED = "The game is on the clipboard, as text."
WRITTEN = "Wrote {file}."
NOT_WRITTEN = "{file} could not be written: {cause}."
NOT_READ = "{source} could not be read: {cause}."
NOT_USABLE = "{source} could not be used: {cause}."
CLIPBOARD = "The clipboard"
NO_TEXT = "The clipboard holds no text."
OUT_OF_STATISTICS = "This game stays out of the statistics."
