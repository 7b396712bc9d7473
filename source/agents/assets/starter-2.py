"""A Battleship bot for any rules: a view in, an action out. It fires at random, then next to its hits."""
import json
import os
import random
import sys
import traceback

# This lets a run with --seed be repeated.
random.seed(os.environ.get("BATTLESHIP_SEED"))


def promise(marks, row, column):
    def sight(row, column):
        mark = 0 <= row < len(marks) and 0 <= column < len(marks) and marks[row][column]
        return mark and mark["sight"]

    if sight(row, column):
        return 2 if sight(row, column) == "ship" else -1
    return any("hit" in (sight(row + step, column), sight(row, column + step)) for step in (-1, 1))


class Starter:
    def new_game(self, opponent_name):
        pass

    # Give a {"row", "column", "direction", "length"} for each of rules["ships"], or None for a random fleet.
    def place(self, rules):
        return None

    # Rows and columns count from 0. You may also return one of view["legal"]["moves"], or a scan, and are then asked again.
    def act(self, view):
        targets = view["legal"]["targets"]
        target = next((each for each in targets if False in view["sides"][each["seat"]]["sunk"]), targets[0])
        marks = view["sides"][target["seat"]]["marks"]
        best = random.sample(target["cells"], len(target["cells"]))
        best.sort(key=lambda cell: -promise(marks, cell["row"], cell["column"]))
        if target["shots"] > 1:
            return {"type": "salvo", "target": target["seat"], "cells": best[:target["shots"]]}
        return {"type": "shoot", "target": target["seat"], "cell": best[0]}

    # result is "victory", "defeat", "draw" or "disqualified". The view shows every fleet.
    def game_over(self, result, disqualification_reason, view):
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
            reply["result"] = {"protocol": 2}  # This asks for views, in place of the classic calls.
    except Exception as error:  # An exception loses this game, and the bot plays on in the next.
        traceback.print_exc()
        reply["error"] = {"code": -32000, "message": f"{type(error).__name__}: {error}"}
    print(json.dumps(reply, default=repr), file=replies, flush=True)
