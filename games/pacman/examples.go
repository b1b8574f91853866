package pacman

import "github.com/plywalk/plywalk/games"

var examples = []games.Example{
	{
		Name:  "ring",
		Shows: "one pellet is bait and the other is safe; a search small enough to follow to its end",
		Text: `%%%%%%%
%G .P.%
% %%% %
%  .  %
%%%%%%%
`,
	},
	{
		Name:  "gamble",
		Shows: "minimax sees no way out and rushes to die; expectimax bets on a ghost's wrong turn",
		Text: `%%%%%%%%%
%G P   %%
%%%%%%G %
%%%%%%. %
%%%%%%%%%
`,
		Defaults: games.Options{"depth": "3"},
	},
	{
		Name:  "capsule",
		Shows: "a capsule turns the hunt round: Pac-Man passes up a pellet, then eats the ghost",
		Text: `%%%%%%%%
%.Po  G%
% %%%% %
%  ..  %
%%%%%%%%
`,
		Defaults: games.Options{"depth": "3"},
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
		Text: `%%%%%%%%%
%..P   G%
%%% %%% %
%%%    .%
%%%%%%%%%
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
		Shows: "greed against fear",
		Text: `%%%%%%%%%
%   P . %
% %%%%% %
%  .   G%
%%%%%%%%%
`,
		Defaults: games.Options{"eval": "classic"},
	},
	{
		Name:  "detour",
		Shows: "Manhattan distance pins Pac-Man against a wall; maze distance leads him round it",
		Text: `%%%%%%%%%
%   .   %
% %%%%% %
% % P % %
% % % % %
%       %
%%%%%%%%%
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
