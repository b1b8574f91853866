package pacman

import "github.com/plywalk/plywalk/games"

var examples = []games.Example{
	{
		Name:  "crossing",
		Shows: "one move is fatal and one feeds him, in a search short enough to follow to its end",
		Text: `%%%%%%%
%.  P %
% %G%.%
%     %
%%%%%%%
`,
	},
	{
		Name:  "gamble",
		Shows: "minimax sees no way out and rushes to die; expectimax bets on a ghost's wrong turn",
		Text: `%%%%%%%%
%G P  .%
%%%%%%G%
%%%%   %
%%%%%%%%
`,
		Defaults: games.Options{"depth": "3"},
	},
	{
		Name:  "capsule",
		Shows: "a capsule turns the hunt round: Pac-Man lets the ghost come close, then eats both",
		Text: `%%%%%%%
%.Po G%
% %%%%%
%  ...%
%%%%%%%
`,
	},
	{
		Name:  "starving",
		Shows: "eating now and eating later tie, so Pac-Man stops beside a pellet for ever",
		Text: `%%%%%%%
%   P.%
% %%%%%
%   ..%
%%%%%%%
`,
	},
	{
		Name:  "horizon",
		Shows: "at depth 2 a dead end is two free pellets; at depth 4 it is a grave",
		Text: `%%%%%%%
%..P G%
%%% % %
%%%  .%
%%%%%%%
`,
	},
	{
		Name:  "pincer",
		Shows: "Pac-Man outruns either ghost, but the two together close every way",
		Text: `%%%%%%%
%  P  %
% %%% %
%G . G%
%%%%%%%
`,
		Defaults: games.Options{"depth": "4"},
	},
	{
		Name:  "tipping",
		Shows: "with ghost_nearness at -3 Pac-Man makes for the pellets; at -4 he backs away",
		Text: `%%%%%%%
% P   %
% % %.%
%   .G%
%%%%%%%
`,
		Defaults: games.Options{"eval": "classic"},
	},
	{
		Name:  "detour",
		Shows: "Manhattan distance pins Pac-Man against a wall; maze distance leads him round it",
		Text: `%%%%%%%
%  .  %
% %%% %
% %P% %
%     %
%%%%%%%
`,
		Defaults: games.Options{"eval": "linear"},
	},
	{
		Name:  "room",
		Shows: "on open floor many move orders reach one position, so a table saves work",
		Text: `%%%%%%%%
%.    G%
%      %
% P  % %
%     .%
%%%%%%%%
`,
		Defaults: games.Options{"depth": "4"},
	},
	{
		Name:  "arcade",
		Shows: "a whole game, with two ghosts and two capsules, that the strong preset can win",
		Text: `%%%%%%%%%%%%%%%%%%%%
%o....%......%.....%
%.%%%.%.%%%%.%.%%%.%
%.....  G  G  .....%
%%%.%.%%%  %%%.%.%%%
%...%..........%...%
%.%%%.%%.%%.%%.%%%.%
%........P........o%
%%%%%%%%%%%%%%%%%%%%
`,
	},
}
