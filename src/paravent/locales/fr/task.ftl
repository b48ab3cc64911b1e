## Forms

task-action-start_task = Tâche, poursuite ou défi
task-action-task_roll = Tenter sa chance
task-action-task_pass = Passer
task-action-next_task_round = Manche suivante
task-action-end_task = Terminer la tâche
task-action-remove_task = Retirer une tâche préparée
task-field-task = Tâche
task-field-kind = Genre
task-field-name = Nom, si vous voulez
task-field-party = Qui y prend part
task-field-rivals = Contre
task-field-later = La garder pour plus tard
task-field-ending = Issue
task-new = Une nouvelle
task-ending-dropped = Abandon
task-ending-won = Réussite
task-ending-lost = Échec

## Screens

task-start = Lancer : { $task }
task-adjust = Ajuster : { $task }
task-round-of =
    { $rounds ->
        [0] Manche { $round }
       *[other] Manche { $round } sur { $rounds }
    }
task-conclude = Conclure
task-end-it = Terminer…
task-put-it-away = Ranger
task-chance = Chances d’y arriver
task-chance-exact = Calcul exact, à partir d’ici, sans dépenser de points.
task-chance-estimate = Estimation, à partir d’ici, sans dépenser de points.

## Log

task-prepared = Prêt pour plus tard : { $task }.
task-put-away = On range : { $task }.
task-begins = { $task } : c’est parti pour { $who }.
task-round =
    { $rounds ->
        [0] { $task } : manche { $round }.
       *[other] { $task } : manche { $round } sur { $rounds }.
    }
task-passes = { $who } passe.
task-ends = { $task } : { $verdict }
task-verdict-dropped = On en reste là.
task-verdict-won = C’est réussi !
task-verdict-lost = C’est raté.

## Refusals

task-none-running = Aucune tâche n’est en cours.
task-one-at-a-time = « { $task } » est en cours. Terminez d’abord, ou gardez celle-ci pour plus tard.
task-needs-someone = Cochez au moins un personnage qui y prend part.
task-needs-a-rival = Il faut un adversaire : dites contre qui.
task-too-many-rivals =
    { $limit ->
        [0] Ce genre de tâche n’a pas d’adversaire.
        [one] Ce genre de tâche a un adversaire au plus.
       *[other] Ce genre de tâche a { $limit } adversaires au plus.
    }
task-too-many = Une scène a { $limit } tâches préparées au plus.
task-no-part = { $who } n’a pas de jet à faire dans cette tâche.
task-has-played = { $who } a déjà joué dans cette manche.
task-not-in-preparation = Cette scène n’est pas en jeu. Cochez « La garder pour plus tard ».
task-too-many-people =
    { $limit ->
        [one] Un seul personnage peut y prendre part.
       *[other] { $limit } personnages au plus peuvent y prendre part.
    }
task-no-passing = On ne passe pas son tour dans ce genre de tâche.

## What a task sets off

task-field-opens = La réussir ouvre
task-field-on_success = Si elle est réussie
task-field-on_failure = Si elle échoue
task-field-on_fiasco = À chaque fiasco ou échec critique
task-gives-way = L’obstacle cède : { $obstacle } ({ $zone }).

## Chases, in either game

task-side-fleeing = Ils fuient
task-side-pursuing = Ils poursuivent
task-verdict-escaped = Ils s’échappent !
task-verdict-caught = Ils sont rattrapés.
task-verdict-caught-up = Ils rattrapent leur proie !
task-verdict-outrun = Leur proie leur échappe.
task-goal-fleeing = Chances de s’échapper
task-goal-pursuing = Chances de les rattraper
task-our-ruling = Ces règles sont un arbitrage propre à Paravent.
task-field-side = Les personnages des joueurs
task-against = contre { $rivals }
