/** Short everyday words. Many are also spelt by some acronym, which only its capitals tell from the word. */
import { fold } from "@cuikit/text";
import { lemmaOf, wordSet } from "./lemma.js";

const ORDINARY = wordSet(`able ace act add age aid aim air alert apt arc area arm art ash ask bad bag ball ban band bar
  base bat bath beam bear beat bed bell belt best bet big bill bit bite block blue board boat bond book boot born bow box
  boy brief bring bug bus busy buy cage call calm came camp cap car card care cart case cash cast cat catch chain chair
  chart chat check chip chop city claim clap class clean clear clip close club coat code cold come cook cool cop cope
  copy core cost count cover cow crash cream crest crop cross cry cup cure cut dad dam dare dark dart dash date day deal
  deep desk die diet dig dim dip dish dog door dot draw dream dress drip drop dry dual dust ear ease east easy eat edge
  egg emit end exit face fact fade fail fair fall fame fan far farm fast fat fed feed feel felt file fill film find fine
  fire firm fish fit five fix flag flap flat flip flow fly foam focus fold food form four free fresh full fun gain game
  gap gas gate gave gem get gift girl gist give glad go goal gold good got grade grasp gray great green grip grow guard
  gum gun half hall ham hang hard harm hat hear heat held help hide high hint hit hold hole home hook hop hope hot hour
  house hug hurt ice idea ill ink item jam jar jet job join joy jump keep kept key kid kind kit know lab lack lad lag laid
  lamp land lap large last late law lay lead leak lean leap led left let level lid lie life lift light like limit line
  link list lit live load lock log long look loop lose loss lost lot loud love low mad made mail main make man map march
  mark mask mat match mate meal mean meet melt mess met mild milk mind mine mint miss mist mix mode mom mood moon move mud
  name nap near neat need nest net new next nice nine nod noon note odd oil old open pace pack pad page paid pair pal pale
  palm pan park part pass past pat patch path pay peak peg pen pet pick pie pig pin pink pit place plan plant plate play
  plot plug plus point pool poor pop port post pot press prime pull pump pure push put quit race rag rain ram ran range
  rank rap rapid rare rat rate raw reach read real red rest rice rich rid ride rim ring rip rise risk road rock rod role
  roll room root rope round row rub rule run rush sad safe said salt sand sat save saw say scale scan score sea seal seat
  see seek seem seen send sense sent set shape share sharp shift ship shoe shop short shot show shut sick side sign sin
  sip sit site six size skip slap slide slim slip slow small smart smile snap snare snow soap soft son soon sort soup spa
  space span speed spin spot staff stage stair stand star start state stay stem step stick stir stop store sum sun sure
  swap swim tab table tag tail take talk tall tan tank tap tape tar task tea teach team tell ten tend tent term test thin
  tie time tin tip told tone took tool top total touch town toy track train trap tray treat tree trial trim trip true try
  tub tube turn twin two type unit use van vast vest view visit wait wake walk wall want war ward warm wash watch water
  wave wax way weak wear web week went west wet wide wife wild win wind wine wing wire wise wish word wore work worn wrap
  yard year yes zero zip zone`);

/** Whether the spelling is such a word or its plural, in any case. */
export function isOrdinary(spelling: string): boolean {
  const folded = fold(spelling);
  return ORDINARY.has(lemmaOf(folded, folded));
}
