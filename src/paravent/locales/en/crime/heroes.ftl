## Steps

crime-step-qualities = Qualities
crime-step-talents = Talents
crime-step-gear = Gear
crime-step-sheet = Name, sheet
crime-step-qualities-help = A roll succeeds at or under the score, on a d20. Raise one quality, and another gives way. If you own the rulebook, untick the quick creation to enter any scores.
crime-step-talents-help = Pick ten. Each has the score of its quality.
crime-step-gear-help = Take what your crook would carry.
crime-field-built = Quick creation
crime-not-improvised = cannot be improvised
crime-serves-against = { $does }. Opposed by { $rivals }
crime-build-qualities = The qualities are not 15, 14, 13, 12, 11 and 10, once each.
crime-build-talents = Talents over the ten of the quick creation: { $count }.
crime-build-extra_talents = Not among the game’s talents: { $names }.
crime-unspent-talents = Talents not chosen: { $count }.
crime-hint-free-scores = The scores are free. Paravent does not check them against the rulebook.

## What each talent is for

crime-serves-castagne = Fight with fists, and take a blow
crime-serves-descente = Hold your drink
crime-serves-maniere_forte = Make someone talk or yield by force
crime-serves-matraque = Knock someone out with a cosh
crime-serves-poigne_de_fer = Seize someone and hold them
crime-serves-presence_imposante = Cow people by standing there
crime-serves-crochetage = Open a lock without its key
crime-serves-feux_d_artifice = Set or defuse a charge
crime-serves-passe_passe = Pick a pocket, or palm a thing
crime-serves-postiches = Pass for someone else
crime-serves-sesame = Crack a safe
crime-serves-travail_d_artiste = Forge papers, notes or paintings
crime-serves-canne = Strike and parry with a cane
crime-serves-esquive = Get out of the way of a blow or a bullet
crime-serves-monte_en_l_air = Climb, and run on roofs
crime-serves-pas_feutres = Move without a sound
crime-serves-savate = Fight with your feet
crime-serves-surin = Fight with a knife
crime-serves-autorite = Be obeyed
crime-serves-bas_fonds = Know the underworld and its people
crime-serves-bluff = Lie with a straight face
crime-serves-discretion = Go unnoticed, or stay hidden
crime-serves-flingues = Shoot
crime-serves-volant = Drive a motor car, fast
crime-serves-cartes = Win at cards
crime-serves-flair = Tell when you are being had
crime-serves-oeil_de_lynx = Spot what others miss
crime-serves-oeil_d_expert = Put a price on things, and spot a fake
crime-serves-oreille_fine = Hear the faintest sound
crime-serves-peigne_fin = Search a place thoroughly
crime-serves-beaux_discours = Talk someone round
crime-serves-billard = Win at billiards
crime-serves-bizness = Strike a bargain
crime-serves-gringue = Seduce
crime-serves-mondanites = Be at ease in high society
crime-serves-sports_chics = Shine at the sports of the rich

## Archetypes

crime-archetype-burglar = Cat burglar
crime-archetype-burglar-pitch = Comes in by the skylight.
crime-archetype-burglar-names = Lili la Gouttière, Fil-de-Fer, Zélie Chat-Gris, Petit Marcel
crime-archetype-burglar-kit = Rope and grapnel
crime-archetype-safecracker = Safecracker
crime-archetype-safecracker-pitch = Listens to steel.
crime-archetype-safecracker-names = Doigts-d’Or, Berthe la Vrille, Monsieur Anatole, Jeanne Tic-Tac
crime-archetype-safecracker-kit = Drills and a stethoscope
crime-archetype-bruiser = Bruiser
crime-archetype-bruiser-pitch = Ends arguments.
crime-archetype-bruiser-names = Jojo des Halles, La Grande Irma, Tête-de-Bois, Bébert l’Enclume
crime-archetype-bruiser-kit = Crowbar
crime-archetype-swindler = Swindler
crime-archetype-swindler-pitch = Is invited to dinner, and leaves with the silver.
crime-archetype-swindler-names = Le Vicomte, Madame de Vaurien, Gaston Belles-Manières, Miss Violette
crime-archetype-swindler-kit = Calling cards in five names
crime-archetype-driver = Driver
crime-archetype-driver-pitch = Keeps the engine running.
crime-archetype-driver-names = Dédé la Manivelle, Rita Pétrole, Louis Plein-Gaz, Margot Virage
crime-archetype-driver-kit = Goggles and a road map
crime-archetype-fence = Fence
crime-archetype-fence-pitch = Knows what it is worth, and who wants it.
crime-archetype-fence-names = Mère Lorgnon, Isidore Trois-Pour-Cent, Tante Ursule, Père Carat
crime-archetype-fence-kit = Jeweller’s loupe
