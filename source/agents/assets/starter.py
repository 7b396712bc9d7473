"""A Battleship bot. It fires at random, then next to its hits."""
import json
import os
import random
import sys
import traceback

# This lets a run with --seed be repeated.
random.seed(os.environ.get("BATTLESHIP_SEED"))

ROWS = "ABCDEFGHIJ"


def distance(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1:]) - int(other[1:]))


class Starter:
    # One instance plays a whole match, so reset here whatever belongs to one game.
    def new_game(self, opponent_name):
        self.untried = random.sample([f"{row}{column}" for row in ROWS for column in range(1, 11)], 100)
        self.free_rows = random.sample(ROWS, 10)

    def carrier_placement(self): return self.place(5)
    def battleship_placement(self): return self.place(4)
    def destroyer_placement(self): return self.place(3)
    def submarine_placement(self): return self.place(3)
    def patrolship_placement(self): return self.place(2)

    # Each ship has a row to itself, so none can overlap.
    def place(self, length):
        return f"{self.free_rows.pop()}{random.randint(1, 11 - length)} horizontal"

    def next_target(self):
        return self.untried.pop(0)

    # ship_sunk is None, or a name such as "carrier".
    def target_result(self, coordinates, was_hit, ship_sunk):
        if was_hit and not ship_sunk:
            self.untried.sort(key=lambda cell: distance(cell, coordinates) != 1)

    def enemy_targeting(self, coordinates):
        pass

    # result is "victory", "defeat" or "disqualified".
    def game_over(self, result, disqualification_reason):
        pass


# The protocol: one JSON-RPC request a line in, one reply a line out. print() goes to the log instead.
replies, sys.stdout = sys.stdout, sys.stderr
bot = Starter()
for line in sys.stdin:
    request = json.loads(line)
    reply = {"jsonrpc": "2.0", "id": request["id"]}
    try:
        reply["result"] = getattr(bot, request["method"], lambda *_: None)(*request["params"])
        if request["method"] == "new_game":
            reply["result"] = {"pipelining": True}  # This loop copes with several requests at once, which is faster.
    except Exception as error:  # An exception loses this game, and the bot plays on in the next.
        traceback.print_exc()
        reply["error"] = {"code": -32000, "message": f"{type(error).__name__}: {error}"}
    print(json.dumps(reply, default=repr), file=replies, flush=True)
