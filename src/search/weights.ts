export const WEIGHTS = {
  passageLength: 40,
  linkedQuarters: 2,
  pageK1: 1.2, pageB: 0.75, title: 2, titleB: 0.5, summary: 0.3, keywords: 2, context: 0.5, subheading: 0.7, defined: 0.4, linkText: 0.5,
  passageIdf: 0.5, passageShare: 0.55, passageK1: 1.0, passageB: 0.5, heading: 1.5, parentHeading: 0.8, passageTitle: 0.8, linked: 0.5, otherForm: 0.9,
  phrase: 0.2, near: 0.1, headingCover: 0.1,
  stopWord: 0.3, whole: 1, part: 0.6, ideograph: 0.5, joined: 0.8, synonym: 0.9, typo: 0.8,
  related: 0.5, relatedAlone: 0.8, coverPower: 1, precisionPower: 0.5, relatedCount: 8, minSimilarity: 0.4, inner: 0.9, compoundPart: 0.6, compoundKnown: 0.3,
  depth: 24, otherLanguage: 0.7, oldVersion: 0.6, unnamedVersion: 0.85,
};
