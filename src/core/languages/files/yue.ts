import type { LanguageData } from '../data';
import chinese from './zh';

const cantonese: LanguageData = {
  ...chinese,
  functionWords: `${chinese.functionWords} 嘅 咗 喺 係 哋 佢 啲 個 嗰 同 啦 喇 呀 㗎`,
  negations: '唔 冇 未 咪 不 無 无 沒',
  notNegations: '唔該, 唔该, 係咪, 未來, 未来, 不過, 不过, 無論',
};

export default cantonese;
