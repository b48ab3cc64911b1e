## Steps

crime-step-qualities = Qualités
crime-step-talents = Talents
crime-step-gear = Matériel
crime-step-sheet = Nom, fiche
crime-step-qualities-help = Un jet de d20 réussit s’il ne dépasse pas le score. Montez une qualité, une autre cède la place. Si vous avez le livre, décochez la création rapide pour saisir vos scores.
crime-step-talents-help = Prenez-en dix. Chacun a le score de sa qualité.
crime-step-gear-help = Prenez ce que votre malfrat aurait sur lui.
crime-field-built = Création rapide
crime-not-improvised = ne s’improvise pas
crime-serves-against = { $does }. S’y opposent : { $rivals }
crime-build-qualities = Les qualités ne sont pas 15, 14, 13, 12, 11 et 10, une fois chacun.
crime-build-talents = Talents en plus des dix de la création rapide : { $count }.
crime-build-extra_talents = Hors de la liste des talents : { $names }.
crime-unspent-talents = Talents non choisis : { $count }.
crime-hint-free-scores = Les scores sont libres. Paravent ne les compare pas au livre.

## What each talent is for

crime-serves-castagne = Se battre aux poings, et encaisser
crime-serves-descente = Tenir l’alcool
crime-serves-maniere_forte = Faire parler ou céder par la force
crime-serves-matraque = Assommer d’un coup de matraque
crime-serves-poigne_de_fer = Empoigner quelqu’un et le tenir
crime-serves-presence_imposante = En imposer sans un geste
crime-serves-crochetage = Ouvrir une serrure sans sa clé
crime-serves-feux_d_artifice = Poser ou désamorcer une charge
crime-serves-passe_passe = Vider une poche, escamoter un objet
crime-serves-postiches = Se faire passer pour un autre
crime-serves-sesame = Venir à bout d’un coffre
crime-serves-travail_d_artiste = Fabriquer de faux papiers, billets ou tableaux
crime-serves-canne = Frapper et parer à la canne
crime-serves-esquive = S’écarter d’un coup ou d’une balle
crime-serves-monte_en_l_air = Grimper, courir sur les toits
crime-serves-pas_feutres = Se déplacer sans bruit
crime-serves-savate = Se battre avec les pieds
crime-serves-surin = Jouer du couteau
crime-serves-autorite = Se faire obéir
crime-serves-bas_fonds = Connaître le milieu et ses gens
crime-serves-bluff = Mentir sans ciller
crime-serves-discretion = Passer inaperçu, rester caché
crime-serves-flingues = Tirer
crime-serves-volant = Conduire une automobile, et vite
crime-serves-cartes = Gagner aux cartes
crime-serves-flair = Sentir qu’on vous mène en bateau
crime-serves-oeil_de_lynx = Voir ce qui échappe aux autres
crime-serves-oeil_d_expert = Estimer un objet, repérer un faux
crime-serves-oreille_fine = Entendre le moindre bruit
crime-serves-peigne_fin = Fouiller un lieu à fond
crime-serves-beaux_discours = Convaincre par la parole
crime-serves-billard = Gagner au billard
crime-serves-bizness = Conclure une affaire
crime-serves-gringue = Séduire
crime-serves-mondanites = Être à l’aise dans le grand monde
crime-serves-sports_chics = Briller aux sports des gens du monde

## Archetypes

crime-archetype-burglar = Monte-en-l’air
crime-archetype-burglar-pitch = Entre par la lucarne.
crime-archetype-burglar-names = Lili la Gouttière, Fil-de-Fer, Zélie Chat-Gris, Petit Marcel
crime-archetype-burglar-kit = Corde et grappin
crime-archetype-safecracker = Perceur de coffres
crime-archetype-safecracker-pitch = Écoute l’acier.
crime-archetype-safecracker-names = Doigts-d’Or, Berthe la Vrille, Monsieur Anatole, Jeanne Tic-Tac
crime-archetype-safecracker-kit = Forets et stéthoscope
crime-archetype-bruiser = Gros bras
crime-archetype-bruiser-pitch = Met fin aux discussions.
crime-archetype-bruiser-names = Jojo des Halles, La Grande Irma, Tête-de-Bois, Bébert l’Enclume
crime-archetype-bruiser-kit = Pied-de-biche
crime-archetype-swindler = Escroc
crime-archetype-swindler-pitch = Vient dîner, repart avec l’argenterie.
crime-archetype-swindler-names = Le Vicomte, Madame de Vaurien, Gaston Belles-Manières, Miss Violette
crime-archetype-swindler-kit = Cartes de visite à cinq noms
crime-archetype-driver = Chauffeur
crime-archetype-driver-pitch = Laisse tourner le moteur.
crime-archetype-driver-names = Dédé la Manivelle, Rita Pétrole, Louis Plein-Gaz, Margot Virage
crime-archetype-driver-kit = Lunettes et carte routière
crime-archetype-fence = Receleur
crime-archetype-fence-pitch = Sait ce que ça vaut, et qui en veut.
crime-archetype-fence-names = Mère Lorgnon, Isidore Trois-Pour-Cent, Tante Ursule, Père Carat
crime-archetype-fence-kit = Loupe de bijoutier
