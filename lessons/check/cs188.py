"""Puts plywalk's cases to the agent classes of a CS188 multiAgents.py."""
import importlib.machinery
import importlib.util
import json
import os
import sys
import traceback
import types

AGENTS = {"minimax": "MinimaxAgent", "alphabeta": "AlphaBetaAgent", "expectimax": "ExpectimaxAgent"}
NOT_WRITTEN = 77


class State:
    """A node of a case, with the methods that the course's tree tests offer."""

    def __init__(self, node, agents, record):
        self._node, self._agents, self._record = node, agents, record

    def getLegalActions(self, agentIndex=0):
        return ["to " + child["id"] for child in self._node["children"]]

    def generateSuccessor(self, agentIndex, action):
        actions = self.getLegalActions()
        if action not in actions:
            raise ValueError("%r is not a legal action at %s" % (action, self._node["id"]))
        child = self._node["children"][actions.index(action)]
        self._record["generated"].append(child["id"])
        return State(child, self._agents, self._record)

    def getScore(self):
        self._record["evaluated"].append(self._node["id"])
        return float(self._node["value"])

    def getNumAgents(self):
        return self._agents

    def isWin(self):
        return not self._node["children"] and self._node["value"] >= 0

    def isLose(self):
        return not self._node["children"] and self._node["value"] < 0

    def getLegalPacmanActions(self):
        return self.getLegalActions(0)

    def generatePacmanSuccessor(self, action):
        return self.generateSuccessor(0, action)

    # The names of other years' editions.
    getNextState = generateChild = generate_successor = generateSuccessor
    getAvailableActions = get_legal_actions = getLegalActions
    get_score, get_num_agents, is_win, is_lose = getScore, getNumAgents, isWin, isLose


def not_written():
    sys.exit(NOT_WRITTEN)


def stand_in(folder, name, **members):
    """Supplies a module of the course that is not beside the student's file."""
    if not os.path.exists(os.path.join(folder, name + ".py")):
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(members)


def load(path):
    folder = os.path.dirname(os.path.abspath(path))
    sys.path[0] = folder

    def distance(a, b):
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    ways = {way.upper(): way for way in ("North", "South", "East", "West", "Stop")}
    agent = type("Agent", (), {"__init__": lambda self, index=0: setattr(self, "index", index)})
    stand_in(folder, "util", manhattanDistance=distance, manhattan_distance=distance, lookup=lambda name, scope: scope[name])
    stand_in(folder, "game", Agent=agent, Directions=type("Directions", (), ways), Actions=type("Actions", (), {}))
    stand_in(folder, "pacman", GameState=State)
    import util
    util.raiseNotDefined = util.raise_not_defined = not_written
    loader = importlib.machinery.SourceFileLoader("multiAgents", path)
    module = sys.modules["multiAgents"] = importlib.util.module_from_spec(importlib.util.spec_from_loader("multiAgents", loader))
    loader.exec_module(module)
    return module


def answer(module, case):
    name = AGENTS[case["algo"]]
    if not hasattr(module, name):
        print("There is no class " + name + ".", file=sys.stderr)
        not_written()
    agent = getattr(module, name)(depth=str(case["depth"]))
    record = {"evaluated": [], "generated": []}
    root = State(case["tree"], case["agents"], record)
    action = (getattr(agent, "get_action", None) or agent.getAction)(root)
    actions = root.getLegalActions()
    if action is not None and not isinstance(action, str):
        sys.exit("%s.getAction must return an action, but returned %r." % (name, action))
    return dict(record, best=actions.index(action) if action in actions else None)


def main():
    cases, answers = sys.stdin.buffer, sys.stdout
    # A forgotten input() or breakpoint must not eat the next case.
    sys.stdin = open(os.devnull)
    try:
        module = load(sys.argv[1])
        for line in cases:
            print("\n" + json.dumps(answer(module, json.loads(line))), file=answers, flush=True)
    except Exception as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith("<")]
        sys.exit("".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error)))


main()
