import type { LanguageData } from '../data';

const romanian: LanguageData = {
  functionWords: `un o unei unui al a ai ale cel cea cei cele de la în pe cu din pentru prin spre după până între despre și sau
    dar iar că să ca dacă când cum unde care ce cine eu tu el ea noi voi ei ele mă te se ne vă îl îi le lui lor meu mea
    său sa acest această acesta aceasta este e sunt era fi fost am are au va vor ar mai foarte`,
  negations: 'nu n nici niciodată nimic nimeni niciun nicio fără',
  distinctLetters: 'ăâîșț',
  repeats: true,
  oneLetterWords: 'a e o',
  // Older fonts have a cedilla instead of the comma below.
  scriptVariants: {
    folds: [
      [/ş/g, 'ș'],
      [/ţ/g, 'ț'],
      [/Ş/g, 'Ș'],
      [/Ţ/g, 'Ț'],
    ],
  },
  numbers: {
    range: 'la',
    units: {
      '%': '# (la sută|(|de) procente)',
      '€,eur': '# (|de) euro',
      '$,usd': '# (|de) dolari',
      ron: '# (|de) lei',
    },
    ambiguous: 'una nouă mie',
  },
};

export default romanian;
